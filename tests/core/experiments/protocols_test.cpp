#include "core/dataset/image_set.h"
#include "core/experiments/paper_tables.h"
#include "core/experiments/split_folders.h"
#include "tests/support/sample_faces.h"
#include "tests/support/sample_folders.h"

#include <QFileInfo>

#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

namespace partface {
namespace {

using namespace test;

QByteArray photograph(cv::Size size, const char* format)
{
    cv::Mat1b pixels;
    cv::resize(samplePixels(0, 0), pixels, size);
    return encoded(qtImageOf(pixels), format);
}

QSet<QString> pathsOf(const ImageSet& items)
{
    QSet<QString> paths;
    for (const Item& item : items) {
        paths << item.path;
    }
    return paths;
}

void expectSizes(const Split& split, std::size_t gallery, std::size_t probes)
{
    EXPECT_EQ(split.gallery.size(), gallery);
    EXPECT_EQ(split.probes.size(), probes);
    EXPECT_FALSE(pathsOf(split.gallery).intersects(pathsOf(split.probes)));
}

QString plantLfw(const ScratchFolder& scratch)
{
    const QByteArray jpeg = photograph({250, 250}, "jpg");
    for (const auto& [name, count] : {std::pair("Ann", 12), {"Bob", 10}, {"Cy", 4}, {"Di", 4}, {"Ed", 9}}) {
        for (int shot = 1; shot <= count; ++shot) {
            scratch.put(QString("lfw/%1/%1_%2.jpg").arg(name).arg(shot, 4, 10, QChar('0')), jpeg);
        }
    }
    return scratch.filePath("lfw");
}

TEST(Protocols, LfwTakesTheFirstTenOfThoseWhoHaveThem)
{
    const ScratchFolder scratch;
    const QString data = plantLfw(scratch);
    const auto split = protocolNamed("lfw-patch").split;
    const Split plain = split({.data = data});
    expectSizes(plain, 18, 2);
    EXPECT_FALSE((pathsOf(plain.gallery) + pathsOf(plain.probes)).contains(data + "/Ann/Ann_0011.jpg"));
    Pipeline pipeline;
    const FacePtr face = pipeline.face(plain.gallery.front());
    EXPECT_EQ(face->grey.size(), cv::Size(128, 128));
    EXPECT_LT(cv::norm(mapPoint(face->toFile, {0, 0}) - cv::Point2d(61, 66)), 1e-6);
    const cv::Size patch = pipeline.face(plain.probes.front())->grey.size();
    EXPECT_TRUE(patch.width >= 64 && patch.width <= 128 && patch.height >= 64 && patch.height <= 128) << patch;

    EXPECT_EQ(split({.data = data}).probes, plain.probes);
    EXPECT_NE(split({.data = data, .seed = 1}).probes, plain.probes);
    expectSizes(split({.data = data, .photographs = 4}), 6, 2);
    expectSizes(split({.data = data, .enrolled = 1}), 2, 2);
    expectSizes(split({.data = data, .strangers = 0.5}), 9, 2);
    const Split unaligned = split({.data = data, .unaligned = true});
    EXPECT_EQ(unaligned.probes, plain.probes);
    EXPECT_NE(unaligned.gallery.front().edits.region, plain.gallery.front().edits.region);
    EXPECT_THROW(split({.data = data, .photographs = 7}), InputError);
}

TEST(Protocols, YalePassesOverItsStrayFilesAndCoversTheShareAsked)
{
    const ScratchFolder scratch;
    const QByteArray pgm = photograph({168, 192}, "pgm");
    for (const QString person : {"yaleB01", "yaleB02"}) {
        const QString stem = "yaleb/" + person + '/' + person + "_P00";
        for (int shot = 0; shot < 35; ++shot) {
            scratch.put(stem + QString("A+%1E+00.pgm").arg(shot), pgm);
        }
        scratch.put(stem + "_Ambient.pgm", pgm);
        scratch.put(stem + "A-050E-40.pgm.bad", pgm);
        scratch.put(stem + ".info", "list");
    }
    const auto split = protocolNamed("yale-block").split;
    const ProtocolOptions options{.data = scratch.filePath("yaleb/"), .covered = 0.3};
    EXPECT_THROW(split(options), InputError);
    const QString occluder = scratch.put("occluder.jpg", photograph({64, 64}, "jpg"));
    expectSizes(split(options), 64, 6);
    const Cover block = split(options).probes.front().edits.covers.at(0);
    EXPECT_NEAR(block.box.area(), 0.3, 0.01);
    EXPECT_NEAR(block.box.width * 168, block.box.height * 192, 1);
    EXPECT_EQ(block.picture, occluder);
    EXPECT_TRUE(split({.data = options.data, .covered = 0}).probes.front().edits.covers.empty());
}

TEST(Protocols, ArTellsTheShotsApartInEitherCase)
{
    const ScratchFolder scratch;
    const QByteArray bmp = photograph({120, 165}, "bmp");
    for (int shot = 1; shot <= 26; ++shot) {
        scratch.put(QString("M-001-%1.BMP").arg(shot, 2, 10, QChar('0')), bmp);
        scratch.put(QString("w-001-%1.bmp").arg(shot, 2, 10, QChar('0')), bmp);
    }
    scratch.put("cover.bmp", bmp);
    const auto split = protocolNamed("ar-disguise").split;
    expectSizes(split({.data = scratch.path()}), 28, 24);
    QStringList shots;
    for (const Item& probe : split({.data = scratch.path(), .people = 1, .disguise = Disguise::Scarf}).probes) {
        shots << QFileInfo(probe.path).baseName().right(2);
    }
    EXPECT_EQ(shots.join(' '), "11 12 13 24 25 26");
}

TEST(Protocols, ASplitOnDiskHasThePixelsThatTheProtocolScores)
{
    const ScratchFolder scratch;
    const QString data = plantPeople(scratch, "orl", 2, 0, 10);
    scratch.put("orl/README", "about");
    Pipeline pipeline;
    for (const QString name : {"orl-masked", "lfw-patch"}) {
        const Split split = protocolNamed(name).split({.data = data});
        expectSizes(split, name == "lfw-patch" ? 18 : 10, name == "lfw-patch" ? 2 : 10);
        EXPECT_TRUE(writeSplit(pipeline, split, scratch.filePath(name)).empty());
        const ImageSet written = readImageSet(scratch.filePath(name + "/probes")).items;
        ASSERT_EQ(written.size(), split.probes.size());
        for (std::size_t i = 0; i < written.size(); ++i) {
            const FacePtr scored = pipeline.face(split.probes[i]);
            const FacePtr read = pipeline.face(written[i]);
            EXPECT_EQ(written[i].person, split.probes[i].person);
            EXPECT_EQ(cv::norm(scored->grey, read->grey, cv::NORM_INF, scored->mask), 0);
            EXPECT_EQ(cv::sum(scored->mask), cv::sum(read->mask));
        }
    }
    const Split other = protocolNamed("orl").split({.data = data, .seed = 1});
    EXPECT_THROW(writeSplit(pipeline, other, scratch.filePath("orl-masked")), InputError);
}

TEST(PaperTables, NameOnlyMethodsAndParametersThatExist)
{
    for (const PaperTable& table : paperTables()) {
        for (const PaperTable::Row& row : table.rows) {
            const Settings settings = row.settings.value_or(Settings());
            const Values values = settings.values();
            for (const QString& key : settings.changes.keys()) {
                EXPECT_EQ(values[key], settings.changes[key]) << row.label.toStdString();
            }
        }
    }
}

} // namespace
} // namespace partface
