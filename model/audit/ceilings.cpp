#include "model/audit/ceilings.h"

#include "model/learn/equal_rows.h"

namespace gv {

std::vector<Ceiling> ceilingsOf(const AuditInput& input) {
    const Rows people = input.batch.empty() ? allRows(input.study.people()) : input.batch;
    const auto count = static_cast<double>(people.size());
    // Both ceilings count each row as a person.
    if (equalRows(input.vectors, people).count > count / 2 || !input.study.view.groups.empty())
        return {};
    const Classes groups = input.crowds(people, true);
    std::vector<Ceiling> ceilings{{"reidentification", {}, groups.count / count}};
    for (const Labels& secret : input.study.sensitive) {
        const Classes classes = secret.classes.subset(people);
        const Rows known = classes.known();
        Matrix shares = Matrix::Zero(groups.count, classes.count);
        for (const int row : known)
            ++shares(groups.of[row], classes.of[row]);
        const Eigen::ArrayXf sizes = shares.rowwise().sum();
        shares.array().colwise() /= sizes.max(1);
        double highest = notANumber;
        for (const double auc :
             estimateAuc(takeRows(shares, take(groups.of, known)), classes.subset(known)).perClass)
            highest = std::fmax(highest, auc);
        ceilings.push_back({"inference", secret.name, highest});
    }
    return ceilings;
}

} // namespace gv
