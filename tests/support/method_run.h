#pragma once

#include "core/pipeline/settings.h"

namespace partface::test {

/// The first shots of the first people of the bundled photographs, person by person.
LabelledFaces sampleGallery(int people, int shots);

/// Each face as a person of its own.
LabelledFaces strangers(const std::vector<FacePtr>& faces);

/// A method taken through its steps on faces that are in memory.
class MethodRun {
public:
    MethodRun(const Settings& settings, const LabelledFaces& gallery);

    std::vector<Score> score(const Face& probe, const std::vector<int>& leftOut = {}) const;
    Explanation explain(const Face& probe, int image) const;

private:
    Context m_context;
    std::unique_ptr<Matcher> m_matcher;
};

/// Expects a finite distance or a named failure with each of a method's numbers at its least and at its most.
void expectSafeAtBothEnds(const QString& method);

} // namespace partface::test
