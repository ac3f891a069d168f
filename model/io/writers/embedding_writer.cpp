#include "model/io/writers/embedding_writer.h"

#include "model/io/writers/csv_writer.h"

namespace gv {
namespace {

/// NumPy's format 1.0: the header is padded so that the data starts at a multiple of 64.
QByteArray npyHeader(const Matrix& vectors) {
    QByteArray header = fill(QStringLiteral("{'descr': '<f4', 'fortran_order': False, 'shape': (%1, %2), }"),
                             vectors.rows(), vectors.cols())
                            .toLatin1()
                            .leftJustified(117) +
                        '\n';
    return QByteArray("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size()) + '\0' + header;
}

/// Embedding Projector knows no quoting, and takes a one-column file to have no header.
QByteArray metadataLine(const QString& id) {
    QString line = id;
    for (const char breaker : {'\t', '\n', '\r'})
        line.replace(breaker, ' ');
    return guardedAgainstFormula(line.toUtf8()) + '\n';
}

} // namespace

QByteArray valuesLine(const Matrix& vectors, Index row, char separator) {
    QByteArray line;
    appendValues(line, vectors, row, separator);
    return line.mid(1) + '\n';
}

void writeEmbedding(QIODevice& file, const Matrix& vectors, const QStringList& ids, const Rows& order,
                    const Progress& progress) {
    QByteArray line = "id";
    for (Index column = 0; column < vectors.cols(); ++column)
        line += ",z" + QByteArray::number(column);
    file.write(line + '\n');
    const auto linesOf = [&](const Rows& rows) {
        QByteArray lines;
        for (const int row : rows) {
            appendValues(lines += csvCell(ids[row]), vectors, row, ',');
            lines += '\n';
        }
        return lines;
    };
    writeLines(file, order, linesOf, progress);
}

void writeNpyEmbedding(QIODevice& file, QIODevice& idFile, const Matrix& vectors, const QStringList& ids,
                       const Rows& order, const Progress& progress) {
    file.write(npyHeader(vectors));
    idFile.write("id\n");
    for (const int row : order) {
        progress.throwIfStopped();
        file.write(reinterpret_cast<const char*>(&vectors(row, 0)), Index{sizeof(float)} * vectors.cols());
        idFile.write(csvLine({ids[row]}));
    }
}

void writeProjectorEmbedding(QIODevice& file, QIODevice& idFile, const Matrix& vectors,
                             const QStringList& ids, const Rows& order, const Progress& progress) {
    for (const int row : order) {
        progress.throwIfStopped();
        file.write(valuesLine(vectors, row, '\t'));
        idFile.write(metadataLine(ids[row]));
    }
}

} // namespace gv
