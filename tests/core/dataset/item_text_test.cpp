#include "core/base/error.h"
#include "core/dataset/covers.h"
#include "core/dataset/item_text.h"
#include "core/dataset/sample.h"

#include <QJsonDocument>
#include <QSet>

#include <gmock/gmock.h>

namespace partface {
namespace {

TEST(ItemText, EveryEditSurvivesJsonAndPathsFollowAMovedFolder)
{
    const auto itemUnder = [](const QDir& root) {
        const Cover cover{
            Cover::Shape::Stroke, Cover::Fill::Picture,     {0.1, 0.2, 0.3, 0.4}, {{0.1, 1.0 / 3}}, 0.2, 9,
            4'000'000'000,        root.filePath("leaf.jpg")};
        return Item{root.filePath("faces/ann.png"),
                    "=Ann",
                    {false,
                     Region{{1, 2}, {3, 4}, 5},
                     cv::Size(6, 7),
                     {cover},
                     Crop{{0.1, 0.2}, {0.3, 0.4}, 5, 2},
                     Landmarks{{1, 2}, {3, 4}, {5, 6}, {7, 8}}}};
    };
    const QDir before(QDir::temp().filePath("before"));
    const QDir after(QDir::temp().filePath("after"));
    const QByteArray text = QJsonDocument(itemToJson(itemUnder(before), before)).toJson();
    EXPECT_EQ(itemFromJson(QJsonDocument::fromJson(text).object(), after), itemUnder(after));
    EXPECT_EQ(itemToJson({":/faces/s05/01.png"}, before), (QJsonObject{{"path", ":/faces/s05/01.png"}}));
}

TEST(ItemText, DamagedJsonNamesTheField)
{
    for (const auto& [text, field] : {std::pair(R"({"person": "Ann"})", "path"),
                                      {R"({"path": "a", "crop": 3})", "crop"},
                                      {R"({"path": "a", "resize": [1e99, 4]})", "resize"},
                                      {R"({"path": "a", "covers": [{"shape": "hat"}]})", "shape"}}) {
        const QJsonObject json = QJsonDocument::fromJson(text).object();
        EXPECT_THAT([&] { itemFromJson(json, {}); }, testing::ThrowsMessage<InputError>(testing::HasSubstr(field)));
    }
}

TEST(ItemText, EditsAreDescribedBriefly)
{
    EXPECT_EQ(describeEdits({.resize = cv::Size(9, 9)}), "");
    EXPECT_EQ(describeEdits({.covers = {{.box = {0, 0.6, 1, 0.9}}}}), "block over 40%");
    EXPECT_EQ(describeEdits({.crop = Crop{.degrees = 335}}), "crop turned -25°");
}

TEST(Sample, ThirteenPeopleAreEnrolledAndEveryProbeIsHeldOutAndEdited)
{
    const Split sample = sampleSplit();
    QSet<QString> paths;
    QMap<QString, int> enrolled;
    for (const Item& item : sample.gallery) {
        paths.insert(item.path);
        ++enrolled[item.person];
    }
    for (const Item& probe : sample.probes) {
        paths.insert(probe.path);
        EXPECT_EQ(enrolled.value(probe.person), 5);
        EXPECT_TRUE(probe.path.contains(probe.person));
        EXPECT_NE(describeEdits(probe.edits), "");
    }
    EXPECT_EQ(enrolled.size(), 13);
    EXPECT_EQ(paths.size(), 130);
    EXPECT_EQ(describeEdits(sample.probes.front().edits), "sunglasses");
}

} // namespace
} // namespace partface
