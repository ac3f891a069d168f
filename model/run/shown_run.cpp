#include "model/run/shown_run.h"

#include "model/learn/equal_rows.h"
#include "model/projection/layouts.h"
#include "model/projection/pca.h"

namespace gv {

/// By the kind and the sensitive column's place.
using FeaturePictureKey =
    MemoKey<struct FeaturePictureTag, Picture, ProjectionKind, std::size_t, LayoutSettings>;

namespace {

/// A picture of `members` as one of so many nodes, of whom the others lie far outside the frame.
SharedPicture amongAll(Picture picture, const Rows& members, Index nodes) {
    constexpr float farAway = 1e9F;
    Matrix points = Matrix::Constant(nodes, 2, farAway);
    putRows(points, members, picture.projection.points);
    picture.projection.points = std::move(points);
    picture.order = take(members, picture.order);
    for (Rows& cohort : picture.cohorts)
        cohort = take(members, cohort);
    for (Edge& link : picture.links)
        link = {members[link.first], members[link.second]};
    return std::make_shared<const Picture>(std::move(picture));
}

SharedPicture pictureOfVectors(ProjectionKind kind, const Matrix& vectors, const Classes& classes,
                               const Progress& progress, const LayoutSettings& settings) {
    const Classes groups = equalRows(vectors);
    if (vectors.rows() > settings.mostShown) {
        // Whole cohorts, as a part of one would show a mix that no recipient meets.
        Rows shown = gatheredByGroup(Random(0, "shown").shuffled(allRows(vectors.rows())),
                                     groups.count > settings.mostShown / 100 ? groups.of : Rows());
        shown.resize(settings.mostShown);
        Picture picture =
            *pictureOfVectors(kind, takeRows(vectors, shown), classes.subset(shown), progress, settings);
        QString& note = picture.projection.note;
        note = (fill(Text::tr("A sample of %1 people is shown."), settings.mostShown) + ' ' + note).trimmed();
        return amongAll(std::move(picture), shown, vectors.rows());
    }
    if (groups.count > vectors.rows() / 2 || kind == ProjectionKind::Attacker)
        return pictureOf(project(kind, vectors, classes, progress, settings));
    // A person's nearest neighbours would all be their own cohort.
    const Rows first = firstMembers(groups);
    Projection projection =
        project(kind, takeRows(vectors, first), classes.subset(first), progress, settings);
    projection.points = takeRows(projection.points, groups.of);
    Picture picture = *pictureOf(std::move(projection));
    picture.cohorts.resize(groups.count);
    for (int person = 0; person < vectors.rows(); ++person)
        picture.cohorts[groups.of[person]].push_back(person);
    return std::make_shared<const Picture>(std::move(picture));
}

} // namespace

SharedPicture pictureOf(Projection projection) {
    const QRectF frame = frameOf(projection.points);
    Rows order = Random(0, "paint").shuffled(allRows(projection.points.rows()));
    return std::make_shared<const Picture>(Picture{std::move(projection), frame, std::move(order)});
}

SharedPicture pictureOfGraph(const Graph& graph, const Progress& progress) {
    // Turned so that its long side lies across, as a window's does.
    Picture picture = *pictureOf({projectByPca(layOutGraph(graph, progress), progress)});
    const std::vector<Edge> edges = graph.edges();
    picture.links = take(edges, Random(0, "links").shuffled(allRows(std::ssize(edges))));
    return std::make_shared<const Picture>(std::move(picture));
}

SharedPicture pictureOfEgo(const Graph& graph, int node, int steps, const Progress& progress) {
    constexpr std::size_t mostNodes = 1500;
    Rows members{node};
    Rows places(graph.nodeCount(), -1);
    places[node] = 0;
    for (std::size_t done = 0; steps > 0; --steps) {
        for (const std::size_t known = members.size(); done < known; ++done) {
            for (const int other : graph.neighbours(members[done])) {
                if (places[other] >= 0 || members.size() == mostNodes)
                    continue;
                places[other] = static_cast<int>(members.size());
                members.push_back(other);
            }
        }
    }
    const Graph part = graph.mapped(static_cast<int>(members.size()), [&](Edge edge) {
        const Edge mapped(places[edge.first], places[edge.second]);
        return std::min(mapped.first, mapped.second) >= 0 ? std::optional(mapped) : std::nullopt;
    });
    Picture picture = members.size() > 2 ? *pictureOfGraph(part, progress)
                                         : *pictureOf({Matrix::Identity(std::ssize(members), 2)});
    picture.links = part.edges();
    return amongAll(std::move(picture), members, graph.nodeCount());
}

SharedPicture alignedTo(Picture picture, const Picture& earlier) {
    picture.projection.points = alignedTo(picture.projection.points, earlier.projection.points);
    picture.frame = frameOf(picture.projection.points);
    return std::make_shared<const Picture>(std::move(picture));
}

PicturePair picturesOf(const Run& run, ProjectionKind kind, const Progress& progress,
                       std::optional<std::size_t> viewed, const LayoutSettings& settings) {
    const Study& study = *run.study;
    const std::size_t column = kind == ProjectionKind::Attacker ? viewed.value_or(run.audit.worstPlace()) : 0;
    const auto draw = [&](const Matrix& vectors) {
        return pictureOfVectors(kind, vectors, study.sensitive[column].classes, progress, settings);
    };
    if (run.release->input.size() > 0)
        return {kind, draw(run.release->input), draw(run.release->vectors), settings};
    const SharedPicture before =
        study.memo.get(FeaturePictureKey(kind, column, settings), [&] { return *draw(study.view.features); });
    return {kind, before, run.recipe.isUnprotected() ? before : draw(run.release->vectors), settings};
}

std::array<QString, 2> projectionCaptions(const Run& run, double unprotected,
                                          std::optional<std::size_t> column) {
    const bool fromEmbedding = run.release->input.size() > 0;
    const QString before = fromEmbedding ? Text::tr("the embedding") : Text::tr("the features");
    return {std::isnan(unprotected) ? fill(Text::tr("Before: %1, not audited"), before)
                                    : fill(Text::tr("Before: %1, leakage %2"), before, decimals(unprotected)),
            fill(run.audit.provisional() ? Text::tr("After: %1, provisional leakage %2")
                                         : Text::tr("After: %1, leakage %2"),
                 run.recipe.name(),
                 decimals(column ? run.audit.columns[*column].release.leakage() : run.audit.leakage()))};
}

SharedRun shownRun(RunRecord record, Run run, const Progress& progress) {
    record.describe(run);
    PicturePair pictures = picturesOf(run, ProjectionKind::Pca, progress);
    return std::make_shared<const ShownRun>(ShownRun{std::move(record), std::move(run), std::move(pictures)});
}

} // namespace gv
