#pragma once

#include "model/workflow/studies.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace gv::test {

// Each probe takes the data, role and method options of graphveil-cli, and returns its figures.

/// From a move of the method's main slider to the first new picture and to the finished preview, and from
/// Cancel to rest.
QJsonObject probeSlider(const RunRequest& request);
QJsonObject probePreviews(const RunRequest& request);
/// The longest gap between two turns of the UI thread's event loop during a sweep.
QJsonObject probeStalls(const RunRequest& request);
/// Frames a second while panning and zooming 100,000 nodes with 1,000,000 edges.
QJsonObject probeFrames(const RunRequest& request);

/// Writes the study's arrays to --out, for the peers.
QJsonObject probeArrays(const RunRequest& request);
/// Trains without an audit, and writes the release to --out.
QJsonObject probeTraining(const RunRequest& request);
/// Lays the features out by UMAP and t-SNE, and writes both to --out.
QJsonObject probeLayouts(const RunRequest& request);
/// Lays the graph out, and writes the points to --out.
QJsonObject probeNetwork(const RunRequest& request);
/// Encodes the texts of the records, and writes them and their vectors to --out.
QJsonObject probeEncoding(const RunRequest& request);
/// The sparse product's rate, beside that of plainly reading memory.
QJsonObject probeSparse(const RunRequest& request);
/// The dense product's rate, beside that of multiply-adds that read no memory.
QJsonObject probeDense(const RunRequest& request);
/// The assessments of two runs in one study.
QJsonObject probeSecondRun(const RunRequest& request);
/// A run with its full audit and a UMAP projection.
QJsonObject probeWholeRun(const RunRequest& request);

inline double secondsFor(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

} // namespace gv::test
