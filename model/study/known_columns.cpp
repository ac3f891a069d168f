#include "model/study/known_columns.h"

#include "model/base/error.h"

#include <deque>

namespace gv {
namespace {

QStringList textNames(const Dataset& dataset) {
    QStringList names;
    for (const RecordText& text : dataset.texts)
        names << text.text;
    return names;
}

QString knownName(const Study& study, const QString& given) {
    const Dataset& dataset = *study.dataset;
    if (const auto place = findName(study.taskNames(), given))
        return study.taskNames()[*place];
    if (const QStringList texts = textNames(dataset); dataset.findColumn(given) == nullptr)
        if (const auto place = findName(texts, given))
            return texts[*place];
    const Column& column = dataset.column(given);
    for (const Labels& secret : study.sensitive)
        if (secret.name == column.name)
            throw InputError(fill(Text::tr("%1 is sensitive, so it cannot also be known to the recipient."),
                                  quoted(column.name)));
    return column.name;
}

Matrix encodeOutsideFeatures(const Study& study, const QString& name) {
    const Dataset& dataset = *study.dataset;
    for (const Labels* task : study.tasks())
        if (name == task->name)
            return task->classes.oneHot();
    if (const Column* column = dataset.findColumn(name))
        return fitColumnEncoder(*column).encode(*column);
    Matrix has = Matrix::Zero(study.people(), 1);
    for (const int person :
         dataset.graph.neighbours(study.people() + static_cast<int>(textNames(dataset).indexOf(name))))
        has(person, 0) = 1;
    return has;
}

} // namespace

std::vector<FeatureBlock> featureBlocks(const Study& study) {
    std::vector<FeatureBlock> blocks;
    Index begin = 0;
    for (const ColumnEncoder& column : study.encoder.columns) {
        using enum ColumnEncoder::Coding;
        if (column.width() > 0)
            blocks.push_back({column.name, begin, column.width(),
                              column.coding == TwoClasses || column.coding == Indicators});
        begin += column.width();
    }
    for (const QString& text : study.encoder.texts)
        blocks.push_back({text, begin++, 1, true});
    // In English whatever the language, as commands and stored findings name it.
    if (const Index width = study.encoder.rareTexts.axes.cols(); width > 0)
        blocks.push_back({QStringLiteral("(the rarer texts)"), begin, width, false});
    return blocks;
}

QStringList featureNames(const Study& study) {
    QStringList names;
    for (const FeatureBlock& block : featureBlocks(study))
        names << block.name;
    return names;
}

QStringList knowableNames(const Dataset& dataset, const StudyPlan& plan) {
    QStringList names;
    for (const Column& column : dataset.columns)
        if (!findName(plan.sensitive, column.name))
            names << column.name;
    return names + textNames(dataset);
}

QStringList knownNames(const Study& study, const QStringList& given) {
    QStringList names;
    for (const QString& name : given)
        names << knownName(study, name);
    names.removeDuplicates();
    return names;
}

Matrix encodeKnown(const Study& study, const QStringList& names) {
    return encodeKnown(study, names, allRows(study.people()));
}

Matrix encodeKnown(const Study& study, const QStringList& names, const Rows& people) {
    const std::vector<FeatureBlock> blocks = featureBlocks(study);
    std::deque<Matrix> outside;
    std::vector<MatrixView> parts;
    for (const QString& name : names) {
        const auto block = std::find_if(blocks.begin(), blocks.end(),
                                        [&](const FeatureBlock& each) { return each.name == name; });
        if (block != blocks.end())
            parts.emplace_back(study.view.features.middleCols(block->begin, block->width));
        else
            parts.emplace_back(outside.emplace_back(encodeOutsideFeatures(study, name)));
    }
    return sideBySide(parts, people);
}

} // namespace gv
