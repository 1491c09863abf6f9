#pragma once

#include "core/features/instruction_set.h"

#include <opencv2/core.hpp>
#include <opencv2/core/hal/intrin.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>

#if defined(__x86_64__) && defined(__GNUC__)
#define PARTFACE_X86_LANES
#define PARTFACE_AVX2 gnu::target("avx2")
#define PARTFACE_VNNI gnu::target("avx512f,avx512bw,avx512vl,avx512dq,avx512vnni")
#include <immintrin.h>
#endif

// Sixteen 32-bit integers, in one type for each instruction set. A kernel is written once, as a template on the type,
// and run by withLanes(). No file is compiled with wider instructions: only the functions marked here hold any.
// Lanes are changed in place and passed by reference, because passing them by value differs between instruction sets.
namespace partface {

inline constexpr int laneCount = 16;

/// On OpenCV's 128-bit vectors, which are SSE2, NEON or plain C++ as the processor allows.
class PortableLanes {
public:
    /// How many values a kernel can keep in registers.
    static constexpr int registers = 4;

    void load(const void* sixtyFourBytes)
    {
        for (int i = 0; i < quarters; ++i) {
            m_quarters[i] =
                cv::v_reinterpret_as_s32(cv::v_load(static_cast<const schar*>(sixtyFourBytes) + i * laneCount));
        }
    }
    void store(void* sixtyFourBytes) const
    {
        for (int i = 0; i < quarters; ++i) {
            cv::v_store(static_cast<schar*>(sixtyFourBytes) + i * laneCount, cv::v_reinterpret_as_s8(m_quarters[i]));
        }
    }
    void fill(std::int32_t value) { m_quarters.fill(cv::v_setall_s32(value)); }

    /// Adds to each lane the dot product of its four bytes in `small`, each from 0 to 127, and its four signed bytes
    /// in `any`. The limit of 127 keeps the 16-bit sums of AVX2 exact.
    void addDot(const PortableLanes& small, const PortableLanes& any)
    {
        for (int i = 0; i < quarters; ++i) {
            m_quarters[i] = cv::v_dotprod_expand(cv::v_reinterpret_as_s8(small.m_quarters[i]),
                                                 cv::v_reinterpret_as_s8(any.m_quarters[i]), m_quarters[i]);
        }
    }

    void add(const PortableLanes& other)
    {
        combine(other, [](Quarter a, Quarter b) { return a + b; });
    }
    void keepMin(const PortableLanes& other)
    {
        combine(other, [](Quarter a, Quarter b) { return cv::v_min(a, b); });
    }
    void keepMax(const PortableLanes& other)
    {
        combine(other, [](Quarter a, Quarter b) { return cv::v_max(a, b); });
    }

    /// Takes `value` in the lanes where a > b.
    void takeWhereGreater(const PortableLanes& a, const PortableLanes& b, const PortableLanes& value)
    {
        for (int i = 0; i < quarters; ++i) {
            m_quarters[i] = cv::v_select(a.m_quarters[i] > b.m_quarters[i], value.m_quarters[i], m_quarters[i]);
        }
    }

private:
    using Quarter = cv::v_int32x4;
    static constexpr int quarters = 4;

    template <class Operation>
    void combine(const PortableLanes& other, Operation operation)
    {
        for (int i = 0; i < quarters; ++i) {
            m_quarters[i] = operation(m_quarters[i], other.m_quarters[i]);
        }
    }

    std::array<Quarter, quarters> m_quarters;
};

#ifdef PARTFACE_X86_LANES

class alignas(32) Avx2Lanes {
public:
    static constexpr int registers = 8;

    [[PARTFACE_AVX2]] void load(const void* bytes)
    {
        m_low = _mm256_loadu_si256(static_cast<const __m256i*>(bytes));
        m_high = _mm256_loadu_si256(static_cast<const __m256i*>(bytes) + 1);
    }
    [[PARTFACE_AVX2]] void store(void* bytes) const
    {
        _mm256_storeu_si256(static_cast<__m256i*>(bytes), m_low);
        _mm256_storeu_si256(static_cast<__m256i*>(bytes) + 1, m_high);
    }
    [[PARTFACE_AVX2]] void fill(std::int32_t value) { m_low = m_high = _mm256_set1_epi32(value); }
    [[PARTFACE_AVX2]] void addDot(const Avx2Lanes& small, const Avx2Lanes& any)
    {
        const __m256i ones = _mm256_set1_epi16(1);
        m_low = _mm256_add_epi32(m_low, _mm256_madd_epi16(_mm256_maddubs_epi16(small.m_low, any.m_low), ones));
        m_high = _mm256_add_epi32(m_high, _mm256_madd_epi16(_mm256_maddubs_epi16(small.m_high, any.m_high), ones));
    }
    [[PARTFACE_AVX2]] void add(const Avx2Lanes& other)
    {
        m_low = _mm256_add_epi32(m_low, other.m_low);
        m_high = _mm256_add_epi32(m_high, other.m_high);
    }
    [[PARTFACE_AVX2]] void keepMin(const Avx2Lanes& other)
    {
        m_low = _mm256_min_epi32(m_low, other.m_low);
        m_high = _mm256_min_epi32(m_high, other.m_high);
    }
    [[PARTFACE_AVX2]] void keepMax(const Avx2Lanes& other)
    {
        m_low = _mm256_max_epi32(m_low, other.m_low);
        m_high = _mm256_max_epi32(m_high, other.m_high);
    }
    [[PARTFACE_AVX2]] void takeWhereGreater(const Avx2Lanes& a, const Avx2Lanes& b, const Avx2Lanes& value)
    {
        m_low = _mm256_blendv_epi8(m_low, value.m_low, _mm256_cmpgt_epi32(a.m_low, b.m_low));
        m_high = _mm256_blendv_epi8(m_high, value.m_high, _mm256_cmpgt_epi32(a.m_high, b.m_high));
    }

private:
    __m256i m_low;
    __m256i m_high;
};

class alignas(64) VnniLanes {
public:
    static constexpr int registers = 32;

    [[PARTFACE_VNNI]] void load(const void* bytes) { m_all = _mm512_loadu_si512(bytes); }
    [[PARTFACE_VNNI]] void store(void* bytes) const { _mm512_storeu_si512(bytes, m_all); }
    [[PARTFACE_VNNI]] void fill(std::int32_t value) { m_all = _mm512_set1_epi32(value); }
    [[PARTFACE_VNNI]] void addDot(const VnniLanes& small, const VnniLanes& any)
    {
        // With the intrinsic, GCC 12 copies every sum to another register and back at each step.
        asm("vpdpbusd %2, %1, %0" : "+v"(m_all) : "v"(small.m_all), "v"(any.m_all));
    }
    [[PARTFACE_VNNI]] void add(const VnniLanes& other) { m_all = _mm512_add_epi32(m_all, other.m_all); }
    [[PARTFACE_VNNI]] void keepMin(const VnniLanes& other)
    {
        m_all = _mm512_maskz_min_epi32(everyLane, m_all, other.m_all);
    }
    [[PARTFACE_VNNI]] void keepMax(const VnniLanes& other)
    {
        m_all = _mm512_maskz_max_epi32(everyLane, m_all, other.m_all);
    }
    [[PARTFACE_VNNI]] void takeWhereGreater(const VnniLanes& a, const VnniLanes& b, const VnniLanes& value)
    {
        m_all = _mm512_mask_mov_epi32(m_all, _mm512_cmpgt_epi32_mask(a.m_all, b.m_all), value.m_all);
    }

private:
    // The unmasked minimum and maximum draw a false warning from GCC 12.
    static constexpr __mmask16 everyLane = 0xffff;

    __m512i m_all;
};

template <class Kernel>
[[PARTFACE_AVX2, gnu::flatten]] void runWithAvx2(const Kernel& kernel)
{
    kernel.template operator()<Avx2Lanes>();
}

template <class Kernel>
[[PARTFACE_VNNI, gnu::flatten]] void runWithVnni(const Kernel& kernel)
{
    kernel.template operator()<VnniLanes>();
}

#endif

/// Asks for bytes that will be read soon to be brought into the processor's cache.
inline void prefetch([[maybe_unused]] std::span<const std::uint8_t> bytes)
{
#ifdef __GNUC__
    constexpr std::size_t cacheLine = 64;
    for (std::size_t at = 0; at < bytes.size(); at += cacheLine) {
        __builtin_prefetch(&bytes[at], 0, 2);
    }
    __builtin_prefetch(&bytes.back(), 0, 2);
#endif
}

/// Puts the same four bytes in every lane.
template <class Lanes>
void broadcast(Lanes& lanes, const void* fourBytes)
{
    std::int32_t value = 0;
    std::memcpy(&value, fourBytes, sizeof value);
    lanes.fill(value);
}

/// Runs `[&]<class Lanes>() { ... }` with the present instruction set. All that it calls is inlined, so its plain
/// loops are vectorised for that set too; they give the same bits, as the library is built without fused multiply-add.
template <class Kernel>
void withLanes(const Kernel& kernel)
{
    switch (instructionSet()) {
#ifdef PARTFACE_X86_LANES
    case InstructionSet::Avx512Vnni:
        return runWithVnni(kernel);
    case InstructionSet::Avx2:
        return runWithAvx2(kernel);
#endif
    default:
        return kernel.template operator()<PortableLanes>();
    }
}

} // namespace partface
