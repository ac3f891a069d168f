#include "model/report/report_content.h"

#include "model/audit/audit.h"
#include "model/audit/utility.h"
#include "model/base/sha256.h"
#include "model/io/writers/embedding_writer.h"
#include "model/learn/equal_rows.h"

namespace gv {
namespace {

/// The SHA-256 of the vectors' CSV lines, without ids and sorted bytewise, so that no order or name changes
/// it.
QString releaseChecksum(const Matrix& vectors, const Rows& people, const Progress& progress) {
    const Classes equal = equalRows(vectors, people);
    const std::vector<int> holders = equal.sizes(equal.known());
    std::vector<std::pair<QByteArray, int>> lines;
    for (const int first : firstMembers(equal)) {
        progress.throwIfStopped();
        lines.emplace_back(valuesLine(vectors, people[first], ','), holders[equal.of[first]]);
    }
    std::sort(lines.begin(), lines.end());
    Sha256 hash;
    for (const auto& [line, count] : lines)
        hash.add(line.repeated(count));
    return hash.result().toHex();
}

} // namespace

QString ReportPictures::note() const {
    const QString& first = before.picture->projection.note;
    const QString& second = after.picture->projection.note;
    return first.contains(second) ? first : (first + ' ' + second).trimmed();
}

ReportPictures outlinedPictures(const Run& run, ProjectionKind kind, const Classes& classes,
                                const Progress& progress, std::optional<std::size_t> column) {
    // A picture on a page is too small to show more.
    const LayoutSettings settings{.mostLaidOut = 4000, .mostShown = 100'000};
    const PicturePair pair = picturesOf(run, kind, progress, column, settings);
    const auto outlined = [&](const SharedPicture& picture) {
        return OutlinedPicture{picture, densityContours(picture->projection.points, classes, picture->frame)};
    };
    return {kind, outlined(pair.before), outlined(pair.after)};
}

ReportContent reportContent(Project& project, const RunRecord& record, const Run& run, const Cover& cover,
                            const Progress& progress) {
    ReportContent content{.cover = cover};
    content.record = record;
    content.run = run;
    content.rivals = comparableRuns(project.records(), content.record);
    content.data = project.data(record.data);
    content.pins = project.pins();
    content.releaseChecksum = releaseChecksum(run.release->vectors, run.released(), progress);
    for (const Sending& sending : project.ledger().sendings)
        if (sending.untested && !sending.ids.isEmpty())
            content.untestedBefore << sending.date;
    const Study& study = *run.study;
    const Matrix& before = run.release->input.size() > 0 ? run.release->input : study.view.features;
    content.unprotected = auditRelease(study, before, AuditDepth::Quick, progress);
    content.unprotected.utility =
        measureUtility(study, PreparedRelease(before, progress), AuditDepth::Full, progress);
    for (std::size_t column = 0; column < study.sensitive.size(); ++column) {
        std::vector<ReportPictures>& own = content.pictures.emplace_back();
        for (const ProjectionKind kind :
             {ProjectionKind::Pca, ProjectionKind::Umap, ProjectionKind::Attacker})

            own.push_back(outlinedPictures(run, kind, study.sensitive[column].classes, progress, column));
    }
    return content;
}

} // namespace gv
