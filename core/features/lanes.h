#pragma once

#include "core/features/instruction_set.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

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

class PortableLanes {
public:
    /// How many values a kernel can keep in registers.
    static constexpr int registers = 4;

    void load(const void* sixtyFourBytes) { std::memcpy(m_lanes.data(), sixtyFourBytes, sizeof m_lanes); }
    void store(void* sixtyFourBytes) const { std::memcpy(sixtyFourBytes, m_lanes.data(), sizeof m_lanes); }
    void fill(std::int32_t value) { m_lanes.fill(value); }

    /// Adds to each lane the dot product of its four bytes in `small`, each from 0 to 127, and its four signed bytes
    /// in `any`. The limit of 127 keeps the 16-bit sums of AVX2 exact.
    void addDot(const PortableLanes& small, const PortableLanes& any)
    {
        // Products of the even and of the odd bytes, in 16 bits, are what compilers vectorise on every processor.
        std::array<std::int16_t, 2 * laneCount> left;
        std::array<std::int16_t, 2 * laneCount> right;
        small.store(left.data());
        any.store(right.data());
        for (int i = 0; i < 2 * laneCount; ++i) {
            const auto low = static_cast<std::int16_t>(static_cast<std::int16_t>(right[i] << 8) >> 8);
            left[i] = static_cast<std::int16_t>((left[i] & 0xff) * low + (left[i] >> 8) * (right[i] >> 8));
        }
        PortableLanes pairs;
        pairs.load(left.data());
        combine(pairs, [](std::int32_t sum, std::int32_t pair) { return sum + (pair >> 16) + ((pair << 16) >> 16); });
    }

    void add(const PortableLanes& other)
    {
        combine(other, [](std::int32_t a, std::int32_t b) { return a + b; });
    }
    void keepMin(const PortableLanes& other)
    {
        combine(other, [](std::int32_t a, std::int32_t b) { return std::min(a, b); });
    }
    void keepMax(const PortableLanes& other)
    {
        combine(other, [](std::int32_t a, std::int32_t b) { return std::max(a, b); });
    }

    /// Takes `value` in the lanes where a > b.
    void takeWhereGreater(const PortableLanes& a, const PortableLanes& b, const PortableLanes& value)
    {
        for (int i = 0; i < laneCount; ++i) {
            m_lanes[i] = a.m_lanes[i] > b.m_lanes[i] ? value.m_lanes[i] : m_lanes[i];
        }
    }

private:
    template <class Operation>
    void combine(const PortableLanes& other, Operation operation)
    {
        for (int i = 0; i < laneCount; ++i) {
            m_lanes[i] = operation(m_lanes[i], other.m_lanes[i]);
        }
    }

    std::array<std::int32_t, laneCount> m_lanes;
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
