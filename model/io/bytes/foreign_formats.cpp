#include "model/io/bytes/foreign_formats.h"

#include "model/io/bytes/byte_source.h"

namespace gv {
namespace {

using namespace std::string_view_literals;

struct ForeignFormat {
    const char* name;
    QStringList suffixes;
    std::string_view magic;
    QString advice;
};

std::vector<ForeignFormat> foreignFormats() {
    const QString save = Text::tr("Save it as CSV or .xlsx.");
    const QString unpack = Text::tr("Unpack it first. Only gzip is read as it is.");
    const auto call = [](const char* code) { return fill(Text::tr("Convert it with %1."), code); };
    const auto rename = [](const char* ending) {
        return fill(Text::tr("It is read as a table or an embedding if its name ends in %1."), ending);
    };
    return {{"Excel 97-2003", {"xls"}, "\xD0\xCF\x11\xE0", save},
            {"Excel binary", {"xlsb"}, {}, save},
            {"OpenDocument", {"ods", "fods"}, {}, save},
            {"Apple Numbers", {"numbers"}, {}, save},
            {"Microsoft Access", {"mdb", "accdb"}, {}, save},
            {"dBase", {"dbf"}, {}, save},
            {"JMP", {"jmp"}, {}, save},
            {"Word", {"doc", "docx"}, {}, save},
            {"PDF", {"pdf"}, "%PDF-", save},
            {"R (RDS)", {"rds"}, "X\n\0\0\0"sv, call("write.csv(readRDS(FILE), \"table.csv\")")},
            {"R (RData)", {"rdata", "rda"}, "RDX3\n", call("load(FILE); write.csv(TABLE, \"table.csv\")")},
            {"Feather (Arrow IPC)",
             {"feather", "arrow"},
             "ARROW1",
             call("pandas.read_feather(FILE).to_parquet(\"table.parquet\")")},
            {"ORC", {"orc"}, {}, call("pandas.read_orc(FILE).to_parquet(\"table.parquet\")")},
            {"Avro", {"avro"}, "Obj\x01", call("polars.read_avro(FILE).write_parquet(\"table.parquet\")")},
            {"HDF5",
             {"h5", "hdf5", "hdf", "h5ad"},
             "\x89HDF",
             call("numpy.save(\"array.npy\", h5py.File(FILE)[NAME])")},
            {"Python pickle",
             {"pkl", "pickle", "joblib"},
             "\x80\x04\x95",
             Text::tr("A pickle can run code, so it is never opened. Save its content as Parquet or .npy.")},
            {"word2vec binary",
             {"bin", "w2v", "kv", "wordvectors"},
             {},
             call("KeyedVectors.save_word2vec_format(\"vectors.txt\")")},
            {"SQLite",
             {"sqlite", "sqlite3"},
             "SQLite format 3",
             call("sqlite3 -header -csv FILE \"SELECT * FROM TABLE\"")},
            {"DuckDB", {"duckdb"}, {}, call("COPY TABLE TO 'table.parquet'")},
            {"SAS CPORT", {"cpt", "stc"}, "**COMPRESSED**", call("PROC CIMPORT")},
            {"Parquet", {}, "PAR1\x15", rename(".parquet")},
            {"NumPy", {}, "\x93NUMPY", rename(".npy")},
            {"Stata", {}, "<stata_dta>", rename(".dta")},
            {"SPSS", {}, "$FL2", rename(".sav")},
            {"SAS XPORT", {}, "HEADER RECORD*******LIB", rename(".xpt")},
            {"tar", {"tar", "tgz"}, {}, unpack},
            {"bzip2", {"bz2"}, "BZh91AY", unpack},
            {"xz", {"xz"}, "\xFD\x37zXZ", unpack},
            {"Zstandard", {"zst"}, "\x28\xB5\x2F\xFD", unpack},
            {"7-Zip", {"7z"}, "7z\xBC\xAF", unpack},
            {"RAR", {"rar"}, "Rar!\x1A", unpack},
            {"zip",
             {"zip"},
             "PK\x03\x04",
             Text::tr("Unpack it first or, if it is a workbook, end its name in .xlsx.")}};
}

} // namespace

void refuseForeignFormat(const QString& path, const QByteArray& start) {
    const std::vector<ForeignFormat> formats = foreignFormats();
    const QString suffix = formatSuffix(path);
    // The ending comes first, since many formats are zip archives inside.
    auto found = std::find_if(formats.begin(), formats.end(),
                              [&](const ForeignFormat& format) { return format.suffixes.contains(suffix); });
    if (found == formats.end())
        found = std::find_if(formats.begin(), formats.end(), [&](const ForeignFormat& format) {
            return !format.magic.empty() &&
                   std::string_view(start.data(), start.size()).starts_with(format.magic);
        });
    if (found != formats.end())
        throw InputError(path, fill(Text::tr("this file's format, %1, cannot be read here. %2"), found->name,
                                    found->advice));
}

} // namespace gv
