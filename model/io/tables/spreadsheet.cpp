#include "model/io/tables/spreadsheet.h"

#include "model/io/bytes/byte_source.h"
#include "model/io/bytes/xml_file.h"
#include "model/io/bytes/zip_file.h"
#include "model/io/limits.h"
#include "model/io/tables/cell_values.h"

#include <QDate>
#include <QRegularExpression>
#include <map>

namespace gv {
namespace {

/// What XML cannot hold is spelled _xHHHH_. Carriage returns are dropped, as in every table.
QString withoutExcelEscapes(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains("_x"))
        return text;
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done);
        if (const ushort code = match.captured(1).toUShort(nullptr, 16); code != '\r' && code != 0)
            plain += QChar(code);
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

/// The text of a string item, which may be cut into runs. Phonetic hints are not part of it.
QString stringItem(XmlFile& xml) {
    QString text;
    for (const int depth = xml.depth(); xml.nextChild(depth);) {
        if (xml.is("t"))
            text += withoutExcelEscapes(xml.text());
        else if (xml.is("r"))
            text += stringItem(xml);
    }
    return text;
}

/// ECMA-376, 18.8.30: the built-in formats that show a date. Others are told by their code.
bool showsDate(int format, QString code) {
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|[\\_*].)");
    static const QRegularExpression datePart("[dy]", QRegularExpression::CaseInsensitiveOption);
    if (!code.isEmpty())
        return code.remove(literal).contains(datePart);
    return (format >= 14 && format <= 17) || format == 22 || (format >= 27 && format <= 31) || format == 36 ||
           (format >= 50 && format <= 58);
}

/// XML Schema's boolean.
bool isTrue(const QString& value) {
    return value == "1" || value.compare("true", Qt::CaseInsensitive) == 0;
}

/// What shows whether a column's formulas were ever calculated.
struct FormulaCensus {
    /// The last cell above the first formula that is not a number.
    std::string heading;
    std::int64_t firstRow = 0;
    bool allZero = true;
};

/// Cells that are merged. Only the first holds the value.
struct MergedCells {
    std::int64_t lastRow = 0;
    std::size_t lastColumn = 0;
    std::string value = {};
};

class SpreadsheetSource : public RowSource {
public:
    SpreadsheetSource(const QString& path, const QString& preferredSheet, const Progress& progress)
        : _path(path), _progress(progress),
          _parts(readZip(
              path,
              [](const QString& name) {
                  return name.startsWith("xl/") && (name.endsWith(".xml") || name.endsWith(".rels"));
              },
              progress)) {
        const QString sheet = sheetPart(preferredSheet);
        _sheet = open(sheet);
        readMerges(_parts[sheet]);
        forEachChild("xl/sharedStrings.xml",
                     [&](XmlFile& xml) { _strings.push_back(stringItem(xml).toStdString()); });
        readStyles();
        while (_sheet->nextChild(1) && !_sheet->is("sheetData")) {
        }
        _parts.clear();
    }

    bool next(Row& row) override {
        if (_ended || !_sheet->nextChild(2)) {
            if (!std::exchange(_ended, true))
                noteDoubts();
            return false;
        }
        _rowNumber = std::max<std::int64_t>(_rowNumber + 1, _sheet->attribute("r").toInt());
        row = {.line = _rowNumber};
        if (isTrue(_sheet->attribute("hidden")) && _hiddenRows++ == 0)
            _firstHidden = _rowNumber;
        for (std::size_t column = 0; _sheet->nextChild(3); ++column) {
            column = columnOf(_sheet->attribute("r"), column);
            if (const std::string value = readCell(_columns[column]); !trimmed(value).empty()) {
                row.cells.resize(std::max(row.cells.size(), column + 1));
                row.cells[column] = trimmed(value);
                // One long shared string can stand in any number of cells.
                requireSaneUnpacking(_path, _sheetBytes, _cellBytes += std::ssize(value));
            }
        }
        if (!_merges.empty())
            fillMerged(row);
        // A sheet leaves out empty cells, so rows are brought to the widest so far.
        _width = std::max(_width, row.cells.size());
        row.cells.resize(_width);
        requireSaneUnpacking(_path, _sheetBytes, _cellBytes += 8 * std::ssize(row.cells));
        return true;
    }

    QStringList warnings() const override { return _warnings; }

private:
    /// They are listed after the rows, which are streamed.
    void readMerges(const QByteArray& sheet) {
        static const QRegularExpression range(R"(mergeCell\s+ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+))");
        const QString rest = QString::fromLatin1(sheet.mid(sheet.lastIndexOf("sheetData")));
        for (const QRegularExpressionMatch& match : range.globalMatch(rest))
            _merges[{match.captured(2).toInt(), columnOf(match.captured(1), 0)}] = {
                match.captured(4).toInt(), columnOf(match.captured(3), 0)};
    }

    /// A value holds for every row of its merged cells. It holds for their columns too once the data has
    /// begun, but above that it is a title or a group's label.
    void fillMerged(Row& row) {
        std::erase_if(_openMerges, [&](const auto& merge) { return merge.second.lastRow < _rowNumber; });
        std::vector<std::string> single = row.cells;
        for (auto merge = _merges.lower_bound({_rowNumber, 0});
             merge != _merges.end() && merge->first.first == _rowNumber; ++merge) {
            if (const std::size_t column = merge->first.second; column < row.cells.size()) {
                _openMerges[column] = {merge->second.lastRow, merge->second.lastColumn, row.cells[column]};
                if (merge->second.lastColumn > column)
                    single[column].clear();
            }
        }
        _inData = _inData || std::any_of(single.begin(), single.end(), parsePlainNumber);
        const bool across = _inData && Row{single}.usedWidth() > 0;
        for (const auto& [column, merge] : _openMerges) {
            const std::size_t last = across ? std::max(column, merge.lastColumn) : column;
            row.cells.resize(std::max(row.cells.size(), last + 1));
            for (std::size_t place = column; place <= last; ++place) {
                row.cells[place] = merge.value;
                requireSaneUnpacking(_path, _sheetBytes, _cellBytes += 1 + std::ssize(merge.value));
            }
        }
    }

    void noteDoubts() {
        if (_hiddenRows > 0)
            _warnings << atLine(
                _path, _firstHidden,
                fill(Text::tr(
                         "hidden rows (%1) were read like the others. Delete them if they are not wanted."),
                     _hiddenRows));
        // A program that cannot calculate stores 0 for each formula, and asks for a calculation on opening.
        const bool allZero = std::all_of(_columns.begin(), _columns.end(),
                                         [](const auto& column) { return column.second.allZero; });
        for (const auto& [place, column] : _columns) {
            if (column.firstRow == 0 || !column.allZero)
                continue;
            const QString cause =
                fill(Text::tr("every formula in the column %1 gives 0, so they may never have been "
                              "calculated. Open the workbook in a spreadsheet program and save it again."),
                     quoted(asText(column.heading)));
            if (allZero && _awaitsCalculation)
                throw InputError(_path, column.firstRow, cause);
            _warnings << atLine(_path, column.firstRow, cause);
        }
    }

    /// The part, at its root element.
    std::unique_ptr<XmlFile> open(const QString& part) {
        if (!_parts.contains(part))
            throw InputError(_path, fill(Text::tr("this is not an Excel workbook: it lacks %1."), part));
        _sheetBytes += _parts[part].size();
        auto xml = std::make_unique<XmlFile>(_parts[part], _path + ", " + part, _progress);
        xml->nextChild(0);
        return xml;
    }

    void forEachChild(const QString& part, const std::function<void(XmlFile&)>& visit) {
        if (!_parts.contains(part))
            return;
        for (const auto xml = open(part); xml->nextChild(1);)
            visit(*xml);
    }

    QString sheetPart(const QString& preferred) {
        QStringList names;
        QStringList relations;
        for (const auto xml = open("xl/workbook.xml"); xml->nextChild(1);) {
            if (xml->is("workbookPr") && isTrue(xml->attribute("date1904")))
                _dayZero = QDate(1904, 1, 1);
            _awaitsCalculation =
                _awaitsCalculation || (xml->is("calcPr") && isTrue(xml->attribute("fullCalcOnLoad")));
            for (const bool listsSheets = xml->is("sheets"); listsSheets && xml->nextChild(2);) {
                if (!xml->attribute("state").endsWith("idden")) {
                    names << xml->attribute("name");
                    relations << xml->attribute("id");
                }
            }
        }
        const qsizetype named =
            names.indexOf(QRegularExpression(preferred, QRegularExpression::CaseInsensitiveOption));
        if (named < 0 && names.size() > 1)
            _warnings << fill(Text::tr("%1: of the sheets %2, only the first was read."), _path,
                              listSome(names));
        QString target;
        forEachChild("xl/_rels/workbook.xml.rels", [&](XmlFile& xml) {
            if (xml.attribute("Id") == relations.value(std::max<qsizetype>(0, named)))
                target = xml.attribute("Target");
        });
        return target.startsWith('/') ? target.mid(1) : "xl/" + target;
    }

    void readStyles() {
        QHash<int, QString> codes;
        forEachChild("xl/styles.xml", [&](XmlFile& xml) {
            for (const bool listsStyles = xml.is("cellXfs"), listsFormats = xml.is("numFmts");
                 xml.nextChild(2);) {
                const int format = xml.attribute("numFmtId").toInt();
                if (listsFormats)
                    codes[format] = xml.attribute("formatCode");
                else if (listsStyles)
                    _dateStyles << showsDate(format, codes.value(format));
            }
        });
    }

    /// "C7" is column 2. A cell with no reference follows the one before.
    std::size_t columnOf(const QString& reference, std::size_t following) const {
        std::size_t number = 0;
        for (qsizetype at = 0;
             at < std::min<qsizetype>(reference.size(), 4) && reference[at] >= 'A' && reference[at] <= 'Z';
             ++at)
            number = 26 * number + reference[at].unicode() - 'A' + 1;
        const std::size_t column = number > 0 ? number - 1 : following;
        if (column >= limits::columns)
            throw InputError(
                _path, _rowNumber,
                fill(gv::Text::tr("the row has more than the limit of %1 columns."), limits::columns));
        return column;
    }

    std::string readCell(FormulaCensus& column) {
        const QString type = _sheet->attribute("t");
        const bool isDate = _dateStyles.value(_sheet->attribute("s").toInt());
        std::optional<QString> value;
        bool hasFormula = false;
        while (_sheet->nextChild(4)) {
            hasFormula = hasFormula || _sheet->is("f");
            if (_sheet->is("v") || _sheet->is("is"))
                value = _sheet->is("v") ? _sheet->text() : stringItem(*_sheet);
        }
        const QString text = value.value_or(QString());
        if (hasFormula && text.isEmpty() && type != "str")
            throw InputError(_path, _rowNumber,
                             gv::Text::tr("a formula has no saved value. Open the workbook in a spreadsheet "
                                          "program and save it again."));
        if (hasFormula) {
            column.firstRow = column.firstRow > 0 ? column.firstRow : _rowNumber;
            column.allZero = column.allZero && text == "0" && type != "b";
        }
        std::string cell = text.isEmpty() ? std::string() : cellOf(text, type, isDate);
        if (column.firstRow == 0 && (type == "s" || type == "inlineStr"))
            column.heading = cell;
        return cell;
    }

    std::string cellOf(const QString& text, const QString& type, bool isDate) const {
        if (type == "e")
            return "#N/A";
        if (type == "s") {
            if (bool isNumber = false; text.toULongLong(&isNumber) >= _strings.size() || !isNumber)
                throw InputError(
                    _path, _rowNumber,
                    gv::Text::tr("the workbook is damaged: a cell points to a text that is not there."));
            return _strings[text.toULongLong()];
        }
        if (type == "b")
            return isTrue(text) ? "TRUE" : "FALSE";
        if (const auto days = parsePlainNumber(text.toStdString());
            days && isDate && (type.isEmpty() || type == "n") && std::abs(*days) < 3e6) {
            // Excel's 29 February 1900 never was, so the days before it are one further on.
            const int early = _dayZero.year() < 1900 && *days >= 1 && *days < 60 ? 1 : 0;
            return _dayZero.addDays(static_cast<qint64>(*days) + early).toString(Qt::ISODate).toStdString();
        }
        return withoutExcelEscapes(text).toStdString();
    }

    QString _path;
    Progress _progress;
    QMap<QString, QByteArray> _parts;
    std::unique_ptr<XmlFile> _sheet;
    std::vector<std::string> _strings;
    QList<bool> _dateStyles;
    /// Two days before 1900, as Excel counts from 1 and takes 1900 for a leap year.
    QDate _dayZero{1899, 12, 30};
    QStringList _warnings;
    std::int64_t _rowNumber = 0;
    std::int64_t _sheetBytes = 0;
    std::int64_t _cellBytes = 0;
    std::size_t _width = 0;
    bool _ended = false;
    std::map<std::size_t, FormulaCensus> _columns;
    /// By their first row and column.
    std::map<std::pair<std::int64_t, std::size_t>, MergedCells> _merges;
    /// Those that reach this row, by their first column.
    std::map<std::size_t, MergedCells> _openMerges;
    bool _inData = false;
    bool _awaitsCalculation = false;
    std::int64_t _hiddenRows = 0;
    std::int64_t _firstHidden = 0;
};

} // namespace

std::unique_ptr<RowSource> openSpreadsheet(const QString& path, const QString& preferredSheet,
                                           const Progress& progress) {
    return std::make_unique<SpreadsheetSource>(path, preferredSheet, progress);
}

} // namespace gv
