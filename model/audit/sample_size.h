#pragma once

#include "model/study/study.h"

namespace gv {

/// What a study's people can show, before any training.
struct SampleSize {
    /// The inference limit that a release with no leak would pass about five times in six. NaN if a class is
    /// too small for any.
    double showableLimit = notANumber;
    /// How many people like these the recipient's limit needs; 0 if no number would do.
    Index peopleNeeded = 0;
    bool isEnough = false;
    /// Even a lucky release with no leak would not be shown to be within the limit.
    bool isHopeless = false;
    /// Both, in a sentence.
    QString text;
};

SampleSize sampleSizeOf(const Study& study);

} // namespace gv
