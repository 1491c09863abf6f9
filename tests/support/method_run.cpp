#include "tests/support/method_run.h"

#include "core/methods/table.h"
#include "tests/support/sample_faces.h"

#include <gtest/gtest.h>

namespace partface::test {
namespace {

/// Shared, so that a test program finds each image's keypoints once.
Cache& methodRunCache()
{
    static Cache cache;
    return cache;
}

} // namespace

LabelledFaces sampleGallery(int people, int shots)
{
    LabelledFaces gallery;
    for (int person = 0; person < people; ++person) {
        gallery.people << QString::number(person);
        for (int shot = 0; shot < shots; ++shot) {
            gallery.faces.push_back(faceOf(samplePixels(person, shot)));
            gallery.personOf.push_back(person);
        }
    }
    return gallery;
}

LabelledFaces strangers(const std::vector<FacePtr>& faces)
{
    LabelledFaces gallery{faces, {}, {}};
    for (int person = 0; person < std::ssize(faces); ++person) {
        gallery.people << QString::number(person);
        gallery.personOf.push_back(person);
    }
    return gallery;
}

MethodRun::MethodRun(const Settings& settings, const LabelledFaces& gallery)
    : m_context{settings.values(), settings.seed, methodRunCache()}
{
    const Method method = methodNamed(settings.method);
    const ModelPtr model = method.learn ? method.readModel(method.learn(gallery, m_context)->bytes()) : nullptr;
    std::vector<QByteArray> features;
    features.reserve(gallery.faces.size());
    for (const FacePtr& face : gallery.faces) {
        features.push_back(method.describe(*face, model.get(), m_context));
    }
    m_matcher = method.prepare(gallery, features, model, m_context);
}

std::vector<Score> MethodRun::score(const Face& probe, const std::vector<int>& leftOut) const
{
    return m_matcher->score(probe, leftOut, m_context);
}

Explanation MethodRun::explain(const Face& probe, int image) const
{
    return m_matcher->explain(probe, image, {}, m_context);
}

void expectSafeAtBothEnds(const QString& method)
{
    const LabelledFaces gallery = sampleGallery(2, 3);
    const FacePtr probe = faceOf(samplePixels(0, 6));
    for (const ParameterGroup& group : methodNamed(method).groups) {
        for (const Parameter& parameter : group.parameters) {
            if (parameter.kind != Parameter::Kind::Real && parameter.kind != Parameter::Kind::Integer) {
                continue;
            }
            for (const double end : {parameter.range.minimum, parameter.range.maximum}) {
                for (const Score& score :
                     MethodRun({.method = method, .changes = {{parameter.key, end}}}, gallery).score(*probe)) {
                    const float distance = score.distance().value_or(0);
                    EXPECT_TRUE(std::isfinite(distance) && distance >= 0) << qPrintable(parameter.key) << " = " << end;
                }
            }
        }
    }
}

} // namespace partface::test
