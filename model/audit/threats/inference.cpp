#include "model/audit/threats/inference.h"

#include "model/audit/attacks/class_findings.h"
#include "model/audit/attacks/evidence.h"
#include "model/audit/attacks/guessing.h"
#include "model/audit/attacks/pooled_rows.h"
#include "model/audit/attacks/scenarios.h"
#include "model/audit/chance.h"
#include "model/audit/drift.h"
#include "model/audit/risk.h"
#include "model/base/text.h"
#include "model/learn/equal_rows.h"
#include "model/learn/logistic.h"
#include "model/learn/neighbours.h"
#include "model/learn/propagation.h"
#include "model/learn/quadratic.h"
#include "model/numeric/linear.h"

#include <map>

namespace gv {
namespace {

constexpr std::size_t smallestBatchAttacked = 40;
/// With a class of fewer people, much of a figure hangs on how the folds fall, however many the others are.
/// One near its limit is then the mean of several draws.
constexpr int smallestClassForOneDraw = 1000;
constexpr int foldDraws = 4;

/// An attack on one aspect, among one group of people.
struct AspectGuesses {
    const Aspect* aspect = nullptr;
    Guesses guesses;
    /// The attackers learnt from a batch alone.
    bool ofBatch = false;
};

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
          _attacked(input, _quiet), _seed(input.random("inference").next()),
          _limit(limitFor(input.recipient(), "inference").value_or(1)), _searched(searchedPeople(_attacked)) {
    }

    std::vector<Finding> run() {
        const std::vector<Secret> secrets = secretsOf(_study);
        std::vector<Finding> findings;
        for (std::size_t place = 0; place < secrets.size(); ++place) {
            _secret = &secrets[place];
            _panel = place < _input.panel.size() ? &_input.panel[place] : nullptr;

            if (!attackSecret(findings))
                return findings;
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
            const int label = classOf(finding, aspect, &aspect == _secret->aspects.data(), guesses);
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
    /// False if a finding has ended the assessment.
    bool attackSecret(std::vector<Finding>& findings) const {
        const auto goesOn = [&](const std::vector<Finding>& more) {
            std::ranges::copy(more, std::back_inserter(findings));
            return std::ranges::none_of(more, [&](const Finding& each) { return _input.stopsAt(each); });
        };
        std::vector<Finding> suspected;
        for (const Finding& blank : suspectedScenarios(_input, *_secret)) {
            std::ranges::copy(attack(blank), std::back_inserter(suspected));
            if (std::ranges::any_of(suspected, [&](const Finding& each) { return _input.stopsAt(each); }))
                return goesOn(suspected);
        }
        if (_input.onlyFailedBefore)
            return goesOn(suspected);
        const std::vector<Finding> blanks = inferenceScenarios(_attacked, *_secret, _quiet);
        for (std::size_t done = 0; const Finding& blank : blanks) {
            _progress.report(fill(Text::tr("Attacking %1"), _secret->name),
                             static_cast<double>(done++) / static_cast<double>(blanks.size()));
            if (blank.assumption == Assumption::WorstSet &&
                std::ranges::any_of(suspected, std::bind_front(isSameAttack, blank)))
                continue;
            // In another order the columns give other figures, which must not replace a failure.
            std::erase_if(suspected, [&](const Finding& each) {
                return isSearched(blank) && each.knows == blank.knows;
            });
            if (!goesOn(attack(blank)))
                return false;
        }
        return goesOn(suspected);
    }

    /// The class of this aspect that the finding's figures are of, as scoreClasses() names it.
    static int classOf(const Finding& finding, const Aspect& aspect, bool isFirst, const Guesses& guesses) {
        const QString suffix = victimsSuffix(guesses);
        if (finding.detail.aspect.isEmpty())
            return isFirst && suffix.isEmpty() ? 1 : unknownClass;
        for (int label = 0; label < aspect.labels.classes.count; ++label)
            if (aspect.labels.classNames[label] + suffix == finding.detail.aspect)
                return label;
        return unknownClass;
    }

    /// `panelRan` spares the attackers that the panel has already tried.
    std::vector<Predictions> guessFromRelease(const Rows& people, const Classes& classes,
                                              bool panelRan) const {
        const Matrix sent = _input.sent(people);
        const Matrix lengths = _attacked.rowsOf(_attacked.lengths, people);
        const Matrix ranks = standardised(unitRanks(sent));
        const Matrix scaled = narrowed(_attacked.rowsOf(_attacked.scaled, people), widestRelease, _quiet);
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
        attackers.push_back(oneValueAttacker(ranks));
        attackers.push_back(
            {"length", [&](const FitRequest& request) { return fitPredictLogistic(curved, request); }});
        return withMatesAndBlend(guessOutOfFold(attackers, classes, _seed, _quiet), people, classes, {});
    }

    std::vector<Predictions> withMatesAndBlend(std::vector<Predictions> guesses, const Rows& people,
                                               const Classes& classes,
                                               const std::vector<Predictions>& controls) const {
        if (_attacked.hasCohorts())
            guesses.push_back(
                guessOutOfFold({matesAttacker(_attacked.groups.subset(people))}, classes, _seed, _quiet)[0]);
        std::vector<Predictions> opinions = guesses;
        if (!controls.empty())
            opinions.push_back(controls.back());
        guesses.push_back(blendOf(opinions, classes, _quiet));
        return guesses;
    }

    Guesses guessInformed(const Aspect& aspect, const Finding& blank, const KnownRows& everyones,
                          const Rows& people) const {
        const Knowledge& knows = blank.knows;
        const Classes classes = aspect.labels.classes.subset(people);
        Matrix known = _attacked.rowsOf(everyones.values, people);
        Matrix release = _attacked.rowsOf(_attacked.scaled, people);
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
        const auto controlsFrom = [&](const Matrix& evidence) {
            std::vector<Predictions> guesses = guessFrom(evidence);
            guesses.push_back(blendOf(guesses, classes, _quiet));
            return guesses;
        };
        const auto plainControls = [&] {
            if (everyones.plainColumns == 0)
                return std::vector<Predictions>();
            return *_study.memo.get(ControlKey(aspect.labels.name, aspect.labels.classNames, people,
                                               knows.columns, knows.graph, _seed),
                                    [&] { return controlsFrom(known.leftCols(everyones.plainColumns)); });
        };
        const std::vector<Predictions> controls = knows.earlier ? controlsFrom(known) : plainControls();
        // A drawn row adds nothing to the total that its vector has not.
        const auto plain = knows.earlier && _input.scope() != Scope::SyntheticTable
                               ? std::optional(plainControls())
                               : std::nullopt;
        // One piece of evidence at a time, as a wide release's are the largest things in memory.
        Matrix evidence = sideBySide(
            {informedEvidence(known, narrowed(release, widestRelease, _quiet), _quiet),
             _attacked.rowsOf(_attacked.lengths, people), _attacked.rowsOf(everyones.againstCohort, people)});
        std::vector<Predictions> attacks = guessFrom(evidence);
        evidence = Matrix();
        if (release.cols() > widestRelease) {
            const Matrix wide = wideEvidence(std::move(known), std::move(release), _quiet);
            std::ranges::move(guessOutOfFold(wideAttackers(wide, classes.count), classes, _seed, _quiet),
                              std::back_inserter(attacks));
        }
        Guesses guesses{people, withMatesAndBlend(std::move(attacks), people, classes, controls), controls};
        guesses.plainControls = plain;
        // The release alone is not judged for this recipient, so its attackers must count here.
        if (blank.assumption == Assumption::Declared) {
            const Predictions alone = guessFromRelease(people, classes, false).back();
            guesses.attacks.push_back(
                blendOf({guesses.attacks.back(), controls.back(), alone}, classes, _quiet));
            guesses.attacks.back().attacker = "ensemble";
        }
        return guesses;
    }

    Guesses guess(const Finding& blank, const Aspect& aspect, const KnownRows& known, const Rows& people,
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

    RowReader readerOf(const Finding& blank, const KnownRows& known) const {
        return {[&](const Rows& rows) {
                    return known.values.cols() == 0 ? Matrix() : _attacked.rowsOf(known.values, rows);
                },
                [&](const Rows& rows) {
                    return blank.assumption == Assumption::LabelsAlone
                               ? takeRows(_study.taskIndicators(), rows)
                               : _input.sent(rows);
                },
                known.plainColumns};
    }

    /// Attacks each aspect, among each group of people. `ofBatch` is set where the attackers learnt from a
    /// batch alone.
    void forEachGuess(const Finding& blank,
                      const std::function<void(const Aspect&, const Guesses&, bool ofBatch)>& receive) const {
        const Knowledge& knows = blank.knows;
        const KnownRows known = _attacked.knownTo(knows, _quiet);
        const auto visit = [&](const Aspect& aspect, const Guesses& guesses, bool ofBatch) {
            receive(aspect, guesses, ofBatch);
            // The panel's attack with the graph is made again below for whoever has the graph.
            if (guesses.withGraph)
                return;
            if (const auto pooled =
                    pooledOverRows(guesses, aspect.labels.classes, readerOf(blank, known), _seed, _quiet))
                receive(aspect, *pooled, ofBatch);
        };
        bool panelGuessed = false;
        if (_panel != nullptr && blank.assumption == Assumption::Nothing && !knows.earlier) {
            for (const Guesses& guesses : *_panel) {
                if (guesses.withGraph != knows.graph)
                    continue;
                visit(_secret->aspects[0], guesses, false);
                panelGuessed = true;
            }
        }
        const bool panelSuffices = panelGuessed && !_input.recipient().getsTask &&
                                   !_input.recipient().getsIds && !_attacked.hasWildValues;

        for (const Aspect& aspect : _secret->aspects) {
            const bool panelRan = panelSuffices && &aspect == _secret->aspects.data();
            if (panelRan && knows.graph && !_input.recipient().knowsGraph)
                continue;
            Guesses everyone;
            for (const auto& [group, people] : _attacked.populations(*_secret, aspect.labels.classes)) {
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
                        rowsWhere(_attacked.people, [&](int row) { return _attacked.released[row]; }));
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
            panel.push_back({first.people, std::move(attacks), {}, first.group, first.withGraph});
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
                Guesses& first = all[place].guesses;
                Guesses& next = again[place].guesses;
                addDraw(first.attacks, std::move(next.attacks));
                addDraw(first.controls, std::move(next.controls));
                if (first.plainControls && next.plainControls)
                    addDraw(*first.plainControls, std::move(*next.plainControls));
            }
        }
    }

    bool hasSmallClass() const {
        const Classes& classes = _secret->aspects[0].labels.classes;
        return std::ranges::min(classes.sizes(classes.knownAmong(_attacked.people))) <
               smallestClassForOneDraw;
    }

    /// The finding on everyone and, for a batch, that on its people alone.
    std::vector<Finding> attack(const Finding& blank) const {
        std::vector<AspectGuesses> all = allGuesses(blank);
        std::vector<Finding> findings = findingsOf(all, blank);
        if (_input.screening || !hasSmallClass() || !_input.judges(blank) || findings.empty() ||
            !needsMoreDraws(findings[0], _limit))
            return findings;
        redraw(all, blank);
        return findingsOf(all, blank);
    }

    std::vector<Finding> findingsOf(const std::vector<AspectGuesses>& all, const Finding& blank) const {
        const std::vector<bool> searched = isSearched(blank) ? _searched : std::vector<bool>();
        std::map<Scope, std::vector<ClassFinding>> parts;
        for (const AspectGuesses& each : all) {
            const auto scoreAs = [&](Scope scope, const Guesses& guesses) {
                for (ClassFinding& part :
                     scoreClasses(*each.aspect, guesses, _input, scope, searched, _quiet))
                    parts[scope].push_back(std::move(part));
            };
            if (!each.ofBatch)
                scoreAs(_input.scope(), each.guesses);
            if (checksBatch())
                scoreAs(Scope::Batch,
                        each.guesses.among([&](int person) { return _attacked.released[person]; }));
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

    bool checksBatch() const { return _input.hasBatch() && _input.scope() == Scope::Everyone; }

    const AuditInput& _input;
    const Study& _study;
    const Progress& _progress;
    Progress _quiet;
    AttackedPeople _attacked;
    std::uint64_t _seed;
    double _limit;
    std::vector<bool> _searched;

    const Secret* _secret = nullptr;
    const std::vector<Guesses>* _panel = nullptr;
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
