#include "model/export/report_content.h"

#include "model/audit/audit.h"
#include "model/audit/utility.h"
#include "model/export/release_files.h"

namespace gv {

ReportPictures outlinedPictures(const Run& run, ProjectionKind kind, const Classes& classes,
                                const Progress& progress, std::optional<std::size_t> column) {
    const PicturePair pair = picturesOf(run, kind, progress, column);
    const auto outlined = [&](const SharedPicture& picture) {
        return OutlinedPicture{picture, densityContours(picture->projection.points, classes, picture->frame)};
    };
    return {kind, outlined(pair.before), outlined(pair.after)};
}

ReportContent reportContent(Project& project, const RunRecord& record, const Run& run, Audience audience,
                            const Progress& progress) {
    ReportContent content{audience};
    content.record = record;
    content.run = run;
    content.rivals = comparableRuns(project.records(), content.record);
    content.data = project.data(record.data);
    content.releaseChecksum = releaseChecksum(takeRows(run.release->vectors, run.released()), progress);
    for (const Sending& sending : project.ledger().sendings)
        content.cover =
            sending.run == record.number && !sending.cover.to.isEmpty() ? sending.cover : content.cover;
    const Study& study = *run.study;
    const Matrix& before = run.release->input.size() > 0 ? run.release->input : study.view.features;
    content.unprotected = auditRelease(study, before, AuditDepth::Quick, progress);
    content.unprotected.utility =
        measureUtility(study, PreparedRelease(before, progress), AuditDepth::Full, progress);
    for (std::size_t column = 0; column < study.sensitive.size(); ++column) {
        std::vector<ReportPictures>& own = content.pictures.emplace_back();
        for (const ProjectionKind kind :
             {ProjectionKind::Pca, ProjectionKind::Umap, ProjectionKind::Attacker})
            if (audience == Audience::Owner || kind != ProjectionKind::Attacker)
                own.push_back(outlinedPictures(run, kind, study.sensitive[column].classes, progress, column));
    }
    return content;
}

ReportContent forRecipient(ReportContent content) {
    content.audience = Audience::Recipient;
    // The attacker's view would show a recipient where to look.
    for (std::vector<ReportPictures>& own : content.pictures)
        std::erase_if(
            own, [](const ReportPictures& pictures) { return pictures.kind == ProjectionKind::Attacker; });
    return content;
}

} // namespace gv
