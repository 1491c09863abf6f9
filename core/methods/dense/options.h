#pragma once

#include "core/base/parameter.h"

namespace partface {

struct CellMetricOptions {
    bool learn = true;
    double ridge = 0.05;
    int genericPeople = 30;

    void describe(Fields& fields);
};

struct PoseOptions {
    double degrees = 180;
    int candidates = 3;
    bool refine = true;
    double ratio = 0.98;

    void describe(Fields& fields);
};

struct EvidenceOptions {
    bool shifts = true;
    double power = 2.5;
    double personShare = 0.5;
    bool cohort = true;

    void describe(Fields& fields);
};

} // namespace partface
