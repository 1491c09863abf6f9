#include "tests/app/gui/window_fixture.h"

#include "widgets/figures/sheet.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace partface::test {
namespace {

class Application : public testing::Environment {
public:
    void SetUp() override
    {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        m_application.emplace(m_count, m_arguments.data());
    }
    void TearDown() override { m_application.reset(); }

private:
    QByteArray m_name = "test";
    int m_count = 1;
    std::array<char*, 2> m_arguments{m_name.data(), nullptr};
    std::optional<QApplication> m_application;
};

[[maybe_unused]] const auto* const application = testing::AddGlobalTestEnvironment(new Application);

} // namespace

Window::Window(qsizetype cacheBytes) : Driver(cacheBytes)
{
    useMethod(Settings::defaultMethod());
}

void Window::useMethod(const QString& method)
{
    ImageSet probes = sampleItems(4, 3, 5);
    probes[mislabelled].person = "p0";
    workspace().document.reset(
        State::of({.settings = {.method = method}, .gallery = sampleItems(4, 0, 3), .probes = probes}));
    settle();
}

std::vector<QJsonObject> Window::commandLine(const QStringList& arguments)
{
    QProcess process;
    process.start(PARTFACE_PROGRAM, arguments + QStringList{"--json"});
    process.waitForFinished(-1);
    EXPECT_EQ(process.exitCode(), 0) << process.readAllStandardError().toStdString();
    std::vector<QJsonObject> lines;
    for (const QByteArray& line : process.readAllStandardOutput().trimmed().split('\n')) {
        lines.push_back(QJsonDocument::fromJson(line).object());
    }
    return lines;
}

void Window::expectCandidates(const QJsonObject& line)
{
    const QJsonArray expected = line["candidates"].toArray();
    ASSERT_GT(expected.size(), 1);
    ASSERT_TRUE(expected[0]["distance"].isDouble());
    for (int place = 0; place < expected.size(); ++place) {
        const std::optional<float> distance = analysis().search()->result.candidates.at(place).score.distance();
        EXPECT_TRUE(tile("Candidates", place).caption.endsWith(expected[place]["subject"].toString()));
        ASSERT_EQ(distance.has_value(), expected[place]["distance"].isDouble());
        if (distance) {
            EXPECT_EQ(*distance, static_cast<float>(expected[place]["distance"].toDouble()));
            EXPECT_EQ(tile("Candidates", place).note, numberText(*distance));
        }
    }
}

QString Window::saveProject(const QString& name)
{
    trigger("Save Project As");
    answerFile(scratch.filePath(name));
    return scratch.filePath(name);
}

} // namespace partface::test
