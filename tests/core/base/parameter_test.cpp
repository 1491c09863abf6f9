#include "core/base/error.h"
#include "core/base/parameter.h"

#include <gtest/gtest.h>

namespace partface {
namespace {

struct KettleOptions {
    enum class Water { Soft, Hard };

    double litres = 1.5;
    int cups = 2;
    bool lid = true;
    Water water = Water::Soft;

    void describe(Fields& fields)
    {
        fields.add(litres, {.key = "kettle.litres", .label = "Litres", .help = "How full"}, {0.5, 2});
        fields.add(cups, {.key = "kettle.cups", .label = "Cups", .help = "How many"}, {1, 8});
        fields.add(lid, {.key = "kettle.lid", .label = "Lid", .help = "Closed"});
        fields.add(water, {.key = "kettle.water", .label = "Water", .help = "Kind"},
                   {{"soft", "Soft"}, {"hard", "Hard"}});
    }
};

TEST(Parameter, ValuesReachTypedFieldsAndTheRestKeepTheirDefaults)
{
    const auto options = readOptions<KettleOptions>({{"kettle.cups", 5}, {"kettle.water", "hard"}});
    EXPECT_EQ(options.cups, 5);
    EXPECT_EQ(options.water, KettleOptions::Water::Hard);
    EXPECT_EQ(options.litres, 1.5);
    EXPECT_NE(optionsKey(options), optionsKey(KettleOptions{}));
    EXPECT_EQ(optionsKey(readOptions<KettleOptions>({})), optionsKey(KettleOptions{}));
}

TEST(Parameter, TypedTextIsCheckedAgainstTheRule)
{
    const std::vector<Parameter> all = parametersOf<KettleOptions>();
    EXPECT_EQ(all[0].checked(" 0.75").toDouble(), 0.75);
    EXPECT_EQ(all[0].checked(2.0 / 3).toDouble(), 2.0 / 3);
    EXPECT_EQ(all[1].checked("8").toInt(), 8);
    EXPECT_FALSE(all[2].checked("Off").toBool());
    EXPECT_EQ(all[3].checked("HARD").toString(), "hard");
    for (const char* bad : {"nan", "inf", "", "9", "-1", "1,5", "tea"}) {
        for (const Parameter& parameter : all) {
            EXPECT_THROW(parameter.checked(bad), UsageError) << bad;
        }
    }
    EXPECT_THROW(all[1].checked("2.5"), UsageError);
}

} // namespace
} // namespace partface
