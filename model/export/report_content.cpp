#include "model/export/report_content.h"

#include "model/export/release_files.h"

namespace gv {

ReportPictures outlinedPictures(const Run& run, ProjectionKind kind, const Classes& classes,
                                const Progress& progress) {
    const PicturePair pair = picturesOf(run, kind, progress);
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
    content.releaseChecksum = releaseChecksum(run.release->vectors, progress);
    const Classes& classes = run.study->sensitive[run.audit.worstPlace()].classes;
    for (const ProjectionKind kind : {ProjectionKind::Pca, ProjectionKind::Umap, ProjectionKind::Attacker})
        // The attacker's view would show a recipient where to look.
        if (audience == Audience::Owner || kind != ProjectionKind::Attacker)
            content.pictures.push_back(outlinedPictures(run, kind, classes, progress));
    return content;
}

} // namespace gv
