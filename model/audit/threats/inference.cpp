#include "model/audit/threats/inference.h"

#include "model/audit/attacks/class_findings.h"
#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/guessing.h"
#include "model/audit/attacks/worst_columns.h"
#include "model/audit/chance.h"
#include "model/audit/drift.h"
#include "model/audit/id_order.h"
#include "model/audit/risk.h"
#include "model/base/text.h"
#include "model/learn/equal_rows.h"
#include "model/learn/logistic.h"
#include "model/learn/neighbours.h"
#include "model/learn/propagation.h"
#include "model/learn/quadratic.h"
#include "model/numeric/linear.h"
#include "model/study/known_columns.h"

#include <map>
#include <span>

namespace gv {
namespace {

/// Sets of known columns are compared on so many people, by attackers who learn from so many others. Some
/// leaks show only to an attacker who has learnt from thousands.
constexpr Index mostSearched = 4000;
constexpr Index mostTaughtInSearch = 10'000;
/// Among fewer, a set would be picked for a pattern that the others share by chance, and they are then
/// scored.
constexpr Index fewestTaughtInSearch = 4000;
/// A method may treat the people whose values it saw differently, so a group of this size is also attacked
/// alone.
constexpr std::size_t smallestGroup = 200;
constexpr std::size_t smallestBatchAttacked = 40;
constexpr Index widestRelease = 128;
/// Among fewer people, much of a figure hangs on how the folds fall. One near its limit is then the mean of
/// several draws.
constexpr Index fewestForOneDraw = 2000;
constexpr int foldDraws = 4;

/// An attack on one aspect, among one group of people.
struct AspectGuesses {
    const Aspect* aspect = nullptr;
    Guesses guesses;
    /// The attackers learnt from a batch alone.
    bool ofBatch = false;
};

bool isSearched(const Finding& finding) {
    return finding.assumption == Assumption::WorstColumns || finding.assumption == Assumption::WorstSet;
}

/// Adds the same attackers' guesses under other folds.
void addDraw(std::vector<Predictions>& first, std::vector<Predictions> again) {
    for (std::size_t place = 0; place < again.size(); ++place)
        first[place].redrawn.push_back(std::move(again[place].ranks));
}

/// Whether other folds could change the outcome. A narrow pass counts like a narrow miss, or the second look
/// would only ever help.
bool needsMoreDraws(const Finding& finding, double limit) {
    // The folds hardly move a gross leak. That goes by no limit, so a limit that is named for it stays true.
    constexpr double grossRisk = 0.25;
    constexpr double spareMargin = 0.4;
    const Estimate& risk = finding.risk;
    return finding.doubt == Doubt::None && risk.low < grossRisk &&
           risk.high + spareMargin * (risk.high - risk.value) > limit;
}

/// By the aspect's name and classes, the people, the columns, the graph and the seed.
using ControlKey = MemoKey<struct ControlTag, std::vector<Predictions>, QString, QStringList, Rows,
                           QStringList, bool, std::uint64_t>;

class InferenceAttack {
public:
    InferenceAttack(const AuditInput& input, const Progress& progress)
        : _input(input), _study(input.study), _progress(progress), _quiet(progress.silent()),
          _groups(input.crowds(allRows(_study.people()), false)), _released(input.released()),
          _seed(input.random("inference").next()),
          _limit(limitFor(input.recipient(), "inference").value_or(1)) {
        Random random = input.random("attacked");
        const Rows everyone = rowsWhere(allRows(_study.people()), [&](int row) {
            return !input.screening || _study.split[row] != Part::Test;
        });
        // The people of a batch come first, so that a sample of many earlier ones cannot crowd them out.
        for (const bool released : {true, false})
            for (const int person :
                 random.sample(rowsWhere(everyone, [&](int row) { return _released[row] == released; }),
                               input.scope() == Scope::SyntheticTable
                                   ? mostCheckedWithTable
                                   : (input.screening ? mostScreened : mostAttacked)))
                _people.push_back(person);
        _people = gatheredByGroup(random.shuffled(_people), _study.view.groups);
        const Matrix sent = input.sent(_people);
        _scaled = robustlyScaled(sent);
        _lengths = lengthRanks(sent, _quiet);
        _hasWildValues = hasWildValues(sent);
        if (input.recipient().getsIds)
            _lengths = sideBySide({_lengths, standardised(takeRows(idRanks(*_study.dataset), _people))});
    }

    std::vector<Finding> run() {
        const std::vector<Secret> secrets = secretsOf(_study);
        std::vector<Finding> findings;
        for (std::size_t place = 0; place < secrets.size(); ++place) {
            _secret = &secrets[place];
            _panel = place < _input.panel.size() ? &_input.panel[place] : nullptr;

            const std::vector<Finding> blanks = scenarios();
            for (std::size_t done = 0; done < blanks.size(); ++done) {
                _progress.report(fill(Text::tr("Attacking %1"), _secret->name),
                                 static_cast<double>(done) / static_cast<double>(blanks.size()));
                std::ranges::copy(attack(blanks[done]), std::back_inserter(findings));
                if (std::ranges::any_of(findings, [&](const Finding& each) { return _input.stopsAt(each); }))
                    return findings;
            }
            if (checksBatch() && place < _study.sensitive.size() &&
                lacksValues(_study.sensitive[place].classes, _input.batch) &&
                !driftedColumns(_study, _input.batch).isEmpty())
                findings.push_back({.target = _secret->name, .doubt = Doubt::UncheckedDrift});
        }
        return findings;
    }

    Replay replay(const Finding& finding) {
        const std::vector<Secret> secrets = secretsOf(_study);
        const auto secret = std::ranges::find(secrets, finding.target, &Secret::name);
        if (secret == secrets.end())
            return {};
        const auto place = static_cast<std::size_t>(secret - secrets.begin());
        _secret = &*secret;
        _panel = place < _input.panel.size() ? &_input.panel[place] : nullptr;

        Replay best;
        std::pair<bool, double> bestMerit(false, 0);
        forEachGuess(finding, [&](const Aspect& aspect, const Guesses& guesses, bool ofBatch) {
            const int label = classOf(finding, aspect, &aspect == _secret->aspects.data(), guesses.group);
            if (label == unknownClass || ofBatch != (finding.scope == Scope::Batch))
                return;
            Classes truth{take(aspect.labels.classes.of, guesses.people), 2};
            for (int& each : truth.of)
                each = static_cast<int>(each == label);
            const auto aucOf = [&](const Predictions& guess) {
                return measuredAuc({}, columnOf(guess.ranks, label), truth, 1).value;
            };
            const auto control = std::ranges::max_element(guesses.controls, {}, aucOf);
            for (const Predictions& guess : guesses.attacks) {
                const std::pair merit(!finding.detail.attackers.empty() &&
                                          guess.attacker == finding.detail.attackers[0].name,
                                      aucOf(guess));
                if (merit <= bestMerit)
                    continue;
                bestMerit = merit;
                best = {guess.attacker,
                        aspect.labels.classNames[label],
                        guesses.people,
                        truth,
                        columnOf(guess.probabilities, label),
                        guesses.controls.empty() ? std::vector<float>()
                                                 : columnOf(control->probabilities, label)};
            }
        });
        return best;
    }

private:
    /// The class of this aspect that the finding's figures are of, as scoreClasses() names it.
    static int classOf(const Finding& finding, const Aspect& aspect, bool isFirst, Victims group) {
        if (finding.detail.aspect.isEmpty())
            return isFirst && group == Victims::Everyone ? 1 : unknownClass;
        const QString suffix = group == Victims::Everyone ? QString() : " (" + victimsLabel(group) + ')';
        for (int label = 0; label < aspect.labels.classes.count; ++label)
            if (aspect.labels.classNames[label] + suffix == finding.detail.aspect)
                return label;
        return unknownClass;
    }

    /// What an attacker knows beside the release, with a row for each who is attacked.
    struct Known {
        Matrix values;
        /// How they differ from their cohort's mean. It has no column unless people share vectors.
        Matrix againstCohort;
    };

    Known knownTo(const Knowledge& knows) const {
        // A cohort's mean is of all its members, whether they are attacked or not.
        std::vector<bool> isAttacked(_groups.count, false);
        for (const int person : _people)
            isAttacked[_groups.of[person]] = true;
        const Rows mates =
            rowsWhere(allRows(_study.people()), [&](int person) { return isAttacked[_groups.of[person]]; });
        Matrix values = knownEvidence(_study, knows, mates, _quiet);
        if (knows.earlier)
            values = sideBySide(
                {values, narrowed(robustlyScaled(takeRows(_input.earlier, mates)), widestRelease, _quiet)});
        const Rows places = placesIn(mates, _people);
        return {takeRows(values, places),
                hasCohorts() && values.cols() > 0
                    ? takeRows(cohortEvidence(values, _groups.subset(mates), _quiet), places)
                    : Matrix(std::ssize(places), 0)};
    }

    /// Of `group`, those who are in `judged`, and some of the others to learn from if they are many.
    SearchSample sampleOf(const Aspect& aspect, const Rows& group, const std::vector<bool>& judged) const {
        const Rows known = aspect.labels.classes.knownAmong(group);
        Rows taught = rowsWhere(known, [&](int person) { return !judged[person]; });
        taught.resize(
            std::ssize(taught) < fewestTaughtInSearch ? 0 : std::min(std::ssize(taught), mostTaughtInSearch));
        const Rows people = joined(taught, rowsWhere(known, [&](int person) { return judged[person]; }));
        return {people, aspect.labels.classes.subset(people), rowsOf(_scaled, people), std::ssize(taught)};
    }

    /// Marks so many of the attacked, from the place `first` on.
    std::vector<bool> marksOf(Index first, Index count) const {
        std::vector<bool> marks(_study.people(), false);
        for (const int person : std::span(_people).subspan(first, count))
            marks[person] = true;
        return marks;
    }

    /// The columns are searched for on some people, and scored on the others.
    void addWorstColumns(std::vector<Finding>& blanks) {
        const auto isEnough = [](const SearchSample& sample) {
            constexpr Index fewest = 20;
            return std::ssize(sample.people) - sample.taught >= fewest;
        };
        Finding blank{"inference", _secret->name, {}, Assumption::WorstColumns};
        const Index count = std::min(mostSearched, std::ssize(_people) / 3);
        _searched = marksOf(0, count);
        const SearchSample sample = sampleOf(_secret->aspects[0], _people, _searched);
        if (featureNames(_study).size() < 2 || !isEnough(sample) || !_input.wants(blank))
            return;
        const WorstColumns worst = findWorstColumns(_study, sample, _quiet);
        blank.knows.columns = worst.columns;
        if (const SearchSample others =
                sampleOf(_secret->aspects[0], _people, marksOf(std::ssize(_people) - count, count));
            !_input.screening && isEnough(others))
            blank.detail.curve = riskCurve(_study, others, worst.order, _quiet);
        blanks.push_back(blank);

        const auto addSet = [&](const QStringList& columns) {
            const auto isTried = [&](const Finding& each) { return each.knows.columns == columns; };
            if (!columns.isEmpty() && std::ranges::none_of(blanks, isTried))
                blanks.push_back({"inference", _secret->name, {columns}, Assumption::WorstSet});
        };
        addSet(worst.wider);
        // Among few people, the set with the surest guesses is one that was lucky.
        if (sample.taught > 0)
            addSet(worst.surest);
        if (_study.task && !_input.recipient().getsTask)
            addSet(worst.columns + _study.taskNames());
        // A leak in one group can drown, or cancel, among everyone.
        for (const auto& [group, people] : populations(_secret->aspects[0].labels.classes))
            if (const SearchSample own = group == Victims::Everyone
                                             ? SearchSample()
                                             : sampleOf(_secret->aspects[0], people, _searched);
                isEnough(own))
                addSet(columnsWorseThan(worst.columns, _study, own, _quiet));
        // Other columns may help to tell who has a value at all.
        for (const Aspect& aspect : _secret->aspects) {
            if (!aspect.presence)
                continue;
            const WorstColumns telling =
                findWorstColumns(_study, sampleOf(aspect, _people, _searched), _quiet);
            addSet(telling.columns);
            addSet(telling.surest);
        }
    }

    /// A drawn row adds only noise to its vector, so the same columns are the worst. Their search had more
    /// people.
    void addFoundColumns(std::vector<Finding>& blanks) {
        _searched.assign(_study.people(), false);
        for (const Finding& found : _input.plainFindings)
            if (found.threat == "inference" && found.target == _secret->name &&
                found.scope == Scope::Everyone && isSearched(found) && !found.knows.graph &&
                !found.knows.earlier)
                blanks.push_back({found.threat, found.target, found.knows, found.assumption});
    }

    std::vector<Finding> scenarios() {
        const Recipient& recipient = _input.recipient();
        std::vector<Finding> blanks;
        const auto add = [&](const Knowledge& knows, Assumption assumption) {
            blanks.push_back({"inference", _secret->name, knows, assumption});
        };
        add({}, Assumption::Nothing);
        if (_study.task && !recipient.getsTask)
            add({_study.taskNames()}, Assumption::TaskLabel);
        if (_input.scope() == Scope::SyntheticTable)
            addFoundColumns(blanks);
        else
            addWorstColumns(blanks);
        if (const QStringList all = featureNames(_study); !all.isEmpty())
            add({all}, Assumption::AllColumns);
        if (recipient.known && !recipient.known->isEmpty())
            add({knownNames(_study, *recipient.known)}, Assumption::Declared);

        const bool linked = _study.network().graph().edgeCount() > 0;
        const bool earlier = _input.earlier.size() > 0;
        for (const Finding& plain : std::vector(blanks)) {
            const bool alone = plain.assumption == Assumption::Nothing;
            if (!alone && recipient.known && plain.assumption != Assumption::Declared)
                continue;
            if (earlier)
                add({plain.knows.columns, false, true}, plain.assumption);
            if (linked && (alone || recipient.knowsGraph))
                add({plain.knows.columns, true, earlier}, plain.assumption);
        }
        if (recipient.getsTask)
            add({}, Assumption::LabelsAlone);
        std::erase_if(blanks, [&](const Finding& blank) { return !_input.wants(blank); });
        return blanks;
    }

    std::vector<std::pair<Victims, Rows>> populations(const Classes& classes) const {
        Rows known = classes.knownAmong(_people);
        // Who has a value at all differs from batch to batch, and the recipient knows each person's batch
        // anyway. So that is asked of the first people, and of a batch by itself.
        if (_input.fittedPeople > 0 &&
            known.size() > _secret->aspects[0].labels.classes.knownAmong(_people).size())
            std::erase_if(known, [&](int row) { return row >= _input.fittedPeople; });
        std::vector<std::pair<Victims, Rows>> all{{Victims::Everyone, known}};
        for (const Victims group : {Victims::Disclosed, Victims::Undisclosed}) {
            const Rows part = rowsWhere(
                known, [&](int row) { return _study.disclosed[row] == (group == Victims::Disclosed); });
            if (part.size() >= smallestGroup && 4 * part.size() < 3 * known.size())
                all.emplace_back(group, part);
        }
        return all;
    }

    /// `panelRan` spares the attackers that the panel has already tried.
    std::vector<Predictions> guessFromRelease(const Rows& people, const Classes& classes,
                                              bool panelRan) const {
        const Matrix sent = _input.sent(people);
        const Matrix lengths = rowsOf(_lengths, people);
        const Matrix ranks = standardised(unitRanks(sent));
        const Matrix scaled = narrowed(rowsOf(_scaled, people), widestRelease, _quiet);
        const Matrix whitened = panelRan ? Matrix() : whitenedColumns(scaled, widestRelease / 2, _quiet);
        const Matrix evidence = sideBySide({scaled, whitened, lengths});
        std::vector<Attacker> attackers;
        if (!panelRan) {
            attackers = generalAttackers(evidence, classes.count);
            attackers.push_back(
                {"knn", [&](const FitRequest& request) { return fitPredictNeighbours(scaled, request); }});
            attackers.push_back({"quadratic", [&](const FitRequest& request) {
                                     return fitPredictQuadratic(whitened, request);
                                 }});
        }
        const Matrix curved = sideBySide({lengths, Matrix(lengths.cwiseAbs2())});
        attackers.push_back(
            {"ranks", [&](const FitRequest& request) { return fitPredictLogistic(ranks, request); }});
        attackers.push_back(
            {"length", [&](const FitRequest& request) { return fitPredictLogistic(curved, request); }});
        return withMatesAndBlend(guessOutOfFold(attackers, classes, _seed, _quiet), people, classes, {});
    }

    std::vector<Predictions> withMatesAndBlend(std::vector<Predictions> guesses, const Rows& people,
                                               const Classes& classes,
                                               const std::vector<Predictions>& controls) const {
        if (hasCohorts())
            guesses.push_back(
                guessOutOfFold({matesAttacker(_groups.subset(people))}, classes, _seed, _quiet)[0]);
        std::vector<Predictions> opinions = guesses;
        if (!controls.empty())
            opinions.push_back(controls.back());
        guesses.push_back(blendOf(opinions, classes, _quiet));
        return guesses;
    }

    Guesses guessInformed(const Aspect& aspect, const Finding& blank, const Known& everyones,
                          const Rows& people) const {
        const Knowledge& knows = blank.knows;
        const Classes classes = aspect.labels.classes.subset(people);
        Matrix known = rowsOf(everyones.values, people);
        Matrix release = rowsOf(_scaled, people);
        if (knows.graph) {
            const Network& network = _study.network();
            const Matrix own = narrowed(robustlyScaled(_input.sent(allRows(_study.people()))), 32, _quiet);
            release = sideBySide({release, robustlyScaled(takeRows(network.spread(own), people))});
        }
        // Anew for each fold, or the guessed people's classes would reach the votes that attackers learn
        // from.
        const FoldEvidence votes = [&, kept = Memo()](const FitRequest& request) {
            const Rows train = take(people, request.train);
            const FitRequest everywhere{aspect.labels.classes, train, train, request.seed, _quiet};
            return takeRows(*sharedVotes(_study.network(), kept, everywhere), people);
        };
        const auto guessFrom = [&](const Matrix& evidence) {
            return guessOutOfFold(knows.graph ? generalAttackers(evidence, votes)
                                              : generalAttackers(evidence, classes.count),
                                  classes, _seed, _quiet);
        };
        const auto control = [&] {
            std::vector<Predictions> guesses = guessFrom(known);
            guesses.push_back(blendOf(guesses, classes, _quiet));
            return guesses;
        };
        const std::vector<Predictions> controls =
            knows.earlier ? control()
                          : *_study.memo.get(ControlKey(aspect.labels.name, aspect.labels.classNames, people,
                                                        knows.columns, knows.graph, _seed),
                                             control);
        // One piece of evidence at a time, as a wide release's are the largest things in memory.
        Matrix evidence =
            sideBySide({informedEvidence(known, narrowed(release, widestRelease, _quiet), _quiet),
                        rowsOf(_lengths, people), rowsOf(everyones.againstCohort, people)});
        std::vector<Predictions> attacks = guessFrom(evidence);
        evidence = Matrix();
        if (release.cols() > widestRelease) {
            const Matrix wide = wideEvidence(std::move(known), std::move(release), _quiet);
            std::ranges::move(guessOutOfFold(wideAttackers(wide, classes.count), classes, _seed, _quiet),
                              std::back_inserter(attacks));
        }
        Guesses guesses{people, withMatesAndBlend(std::move(attacks), people, classes, controls), controls};
        // The release alone is not judged for this recipient, so its attackers must count here.
        if (blank.assumption == Assumption::Declared) {
            const Predictions alone = guessFromRelease(people, classes, false).back();
            guesses.attacks.push_back(
                blendOf({guesses.attacks.back(), controls.back(), alone}, classes, _quiet));
            guesses.attacks.back().attacker = "ensemble";
        }
        return guesses;
    }

    Guesses guess(const Finding& blank, const Aspect& aspect, const Known& known, const Rows& people,
                  bool panelRan) const {
        const Classes classes = aspect.labels.classes.subset(people);
        const std::vector<int> sizes = classes.sizes(allRows(std::ssize(people)));
        if (std::none_of(sizes.begin(), sizes.end(), [&](int size) {
                return std::min<Index>(size, std::ssize(people) - size) >= smallestJudgedClass;
            }))
            return {people};
        if (blank.assumption == Assumption::LabelsAlone) {
            const Classes labels = equalRows(_study.taskIndicators(), people);
            return {people, guessOutOfFold({matesAttacker(labels)}, classes, _seed, _quiet)};
        }
        return known.values.cols() == 0 ? Guesses{people, guessFromRelease(people, classes, panelRan)}
                                        : guessInformed(aspect, blank, known, people);
    }

    Guesses scoredPart(const Guesses& guesses, const Finding& blank, Scope scope) const {
        const bool searched = isSearched(blank);
        const Rows rows = rowsWhere(allRows(std::ssize(guesses.people)), [&](int row) {
            const int person = guesses.people[row];
            return (scope != Scope::Batch || _released[person]) && !(searched && _searched[person]);
        });
        return {take(guesses.people, rows), takeRows(guesses.attacks, rows), takeRows(guesses.controls, rows),
                guesses.group};
    }

    /// Attacks each aspect, among each group of people. `ofBatch` is set where the attackers learnt from a
    /// batch alone.
    void forEachGuess(const Finding& blank,
                      const std::function<void(const Aspect&, const Guesses&, bool ofBatch)>& visit) const {
        const Knowledge& knows = blank.knows;
        const Known known = knownTo(knows);
        bool panelGuessed = false;
        if (_panel != nullptr && blank.assumption == Assumption::Nothing && !knows.earlier) {
            for (const Guesses& guesses : *_panel) {
                if (guesses.withGraph != knows.graph)
                    continue;
                visit(_secret->aspects[0], guesses, false);
                panelGuessed = true;
            }
        }
        const bool panelSuffices =
            panelGuessed && !_input.recipient().getsTask && !_input.recipient().getsIds && !_hasWildValues;

        for (const Aspect& aspect : _secret->aspects) {
            const bool panelRan = panelSuffices && &aspect == _secret->aspects.data();
            if (panelRan && knows.graph && !_input.recipient().knowsGraph)
                continue;
            Guesses everyone;
            for (const auto& [group, people] : populations(aspect.labels.classes)) {
                Guesses guesses = guess(blank, aspect, known, people, panelRan);
                guesses.group = group;
                if (group == Victims::Everyone)
                    everyone = guesses;
                else
                    poolWith(guesses, everyone, aspect.labels.classes, _quiet);
                visit(aspect, guesses, false);
            }
            // A batch may leak in a way of its own, which attackers who learn from everyone would miss.
            if (checksBatch())
                if (const Rows own = aspect.labels.classes.knownAmong(
                        rowsWhere(_people, [&](int row) { return _released[row]; }));
                    own.size() >= smallestBatchAttacked)
                    visit(aspect, guess(blank, aspect, known, own, false), true);
        }
    }

    std::vector<AspectGuesses> allGuesses(const Finding& blank) const {
        std::vector<AspectGuesses> all;
        forEachGuess(blank, [&](const Aspect& aspect, const Guesses& guesses, bool ofBatch) {
            all.push_back({&aspect, guesses, ofBatch});
        });
        return all;
    }

    /// The panel's attackers on the release alone, under the present folds. Those with the graph get no
    /// guesses.
    std::vector<Guesses> panelAgain() const {
        const PreparedRelease release(_input.vectors, _quiet);
        std::vector<Guesses> panel;
        for (const Guesses& first : *_panel) {
            std::vector<Predictions> attacks;
            if (!first.withGraph) {
                attacks = CrossValidation{_secret->aspects[0].labels.classes, first.people, 5, _seed}.run(
                    releaseAttackers(release, first.people), _quiet, [] {});
                attacks.push_back(meanOf(attacks, "ensemble"));
            }
            panel.push_back(
                {first.people, takeRows(attacks, first.people), {}, first.group, first.withGraph});
        }
        return panel;
    }

    void redraw(std::vector<AspectGuesses>& all, const Finding& blank) const {
        for (int draw = 1; draw < foldDraws; ++draw) {
            InferenceAttack other = *this;
            other._seed += draw;
            const bool needsPanel = _panel != nullptr && blank.assumption == Assumption::Nothing;
            const std::vector<Guesses> panel = needsPanel ? other.panelAgain() : std::vector<Guesses>();
            other._panel = &panel;
            std::vector<AspectGuesses> again = other.allGuesses(blank);
            for (std::size_t place = 0; place < all.size(); ++place) {
                addDraw(all[place].guesses.attacks, std::move(again[place].guesses.attacks));
                addDraw(all[place].guesses.controls, std::move(again[place].guesses.controls));
            }
        }
    }

    /// The finding on everyone and, for a batch, that on its people alone.
    std::vector<Finding> attack(const Finding& blank) const {
        std::vector<AspectGuesses> all = allGuesses(blank);
        std::vector<Finding> findings = findingsOf(all, blank);
        if (_input.screening || std::ssize(_people) >= fewestForOneDraw || !_input.judges(blank) ||
            findings.empty() || !needsMoreDraws(findings[0], _limit))
            return findings;
        redraw(all, blank);
        return findingsOf(all, blank);
    }

    std::vector<Finding> findingsOf(const std::vector<AspectGuesses>& all, const Finding& blank) const {
        std::map<Scope, std::vector<ClassFinding>> parts;
        for (const AspectGuesses& each : all) {
            const auto scoreAs = [&](Scope scope) {
                for (ClassFinding& part : scoreClasses(*each.aspect, scoredPart(each.guesses, blank, scope),
                                                       _input.z(), scope, _quiet))
                    parts[scope].push_back(std::move(part));
            };
            if (!each.ofBatch)
                scoreAs(_input.scope());
            if (checksBatch())
                scoreAs(Scope::Batch);
        }
        std::vector<Finding> findings;
        for (const auto& [scope, own] : parts) {
            Finding finding = gravestOf(own, _limit);
            std::tie(finding.threat, finding.target, finding.knows, finding.assumption) =
                std::tie(blank.threat, blank.target, blank.knows, blank.assumption);
            if (scope == _input.scope())
                finding.detail.curve = blank.detail.curve;
            if (scope == _input.scope() || finding.doubt == Doubt::None)
                findings.push_back(std::move(finding));
        }
        return findings;
    }

    /// Of a matrix with a row for each who is attacked.
    Matrix rowsOf(const Matrix& values, const Rows& people) const {
        return takeRows(values, placesIn(_people, people));
    }
    bool hasCohorts() const { return _groups.count < _study.people() * 9 / 10; }
    bool checksBatch() const { return _input.hasBatch() && _input.scope() == Scope::Everyone; }

    const AuditInput& _input;
    const Study& _study;
    const Progress& _progress;
    Progress _quiet;
    /// What is sent of those who are attacked.
    Matrix _scaled;
    bool _hasWildValues = false;
    /// The ranks of each row's lengths and, if the recipient gets them, of its id.
    Matrix _lengths;
    /// Of people with the same row.
    Classes _groups;
    std::vector<bool> _released;
    std::uint64_t _seed;
    double _limit;
    /// Those who are attacked, in random order.
    Rows _people;

    const Secret* _secret = nullptr;

    const std::vector<Guesses>* _panel = nullptr;
    std::vector<bool> _searched;
};

QString describeInference(const Finding& finding, const QString& who) {
    constexpr double almostSurely = 0.95;
    if (!(finding.beyondChance &&
          finding.risk.value > finding.limit.value_or(finding.waivedLimit.value_or(0))))
        return fill(Text::tr("%1 can pick out %2 people and guess their %3: %4 of those guesses are right, "
                             "against %5 without the release."),
                    who, finding.surest.count, quoted(finding.target), percent(finding.surest.precision),
                    percent(finding.surest.control));
    return fill(finding.attack >= almostSurely
                    ? Text::tr("%1 can tell their %2 almost surely.")
                    : Text::tr("%1 can guess their %2 clearly better with this release than without it."),
                who, quoted(finding.target));
}

} // namespace

Replay replayInference(const AuditInput& input, const Finding& finding, const Progress& progress) {
    return InferenceAttack(input, progress).replay(finding);
}

Threat inferenceThreat() {
    return {"inference",
            Text::tr("Inference"),
            Text::tr("The attacker guesses a sensitive value. Its figure is the AUC: 0.5 is a coin toss, and "
                     "1 is certainty."),
            defaultInferenceLimit,

            [](const AuditInput& input, const Progress& progress) {
                return InferenceAttack(input, progress).run();
            },
            describeInference};
}

} // namespace gv
