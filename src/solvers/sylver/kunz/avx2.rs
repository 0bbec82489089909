//! Kunz vectors in one register, a byte to a lane.

#![allow(unsafe_code, reason = "intrinsics; each call is behind an `Avx2`, which exists only on a processor with them")]

use std::arch::x86_64::*;
use std::array::from_fn;
use std::mem::transmute;

use super::{Code, ENDLESS, Kunz};

/// Proof that the processor has AVX2 and the bit instructions that come with it.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    /// The greatest finite count that a lane holds.
    pub const MAX_COUNT: u32 = 254;

    pub fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt"))
        .then_some(Self(()))
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub type Lanes16 = Lanes<16>;
pub type Lanes32 = Lanes<32>;

/// For a modulus of at most `N`, which is 16 or 32.
pub struct Lanes<const N: usize> {
    proof: Avx2,
    modulus: u32,
    /// For each residue to add, the lane that each lane takes its value from.
    sources: [[u8; N]; N],
    /// And 1 where that wraps around the modulus.
    carries: [[u8; N]; N],
}

impl<const N: usize> Lanes<N> {
    pub fn new(modulus: usize, proof: Avx2) -> Self {
        let source = |shift: usize, lane: usize| {
            if lane < modulus { (lane + modulus - shift % modulus) % modulus } else { lane }
        };
        let sources = from_fn(|shift| from_fn(|lane| source(shift, lane) as u8));
        Self {
            proof,
            modulus: modulus as u32,
            sources,
            carries: from_fn(|shift| from_fn(|lane| u8::from(lane < shift))),
        }
    }
}

/// The instructions that differ between the two widths. They may only run on a processor with AVX2.
pub trait Register: Copy {
    /// min(self, self shuffled by `sources` + `carries` + `quotient`), with sums that stop at 255.
    unsafe fn relax(&self, sources: &Self, carries: &Self, quotient: u8) -> Self;
    /// A bit for each lane that is above `level`.
    unsafe fn above(&self, level: u8) -> u32;
    /// The lane-wise maximum of its halves.
    unsafe fn folded(&self) -> __m128i;
}

impl Register for [u8; 16] {
    #[inline(always)]
    unsafe fn relax(&self, sources: &Self, carries: &Self, quotient: u8) -> Self {
        unsafe {
            let [counts, sources, carries] = transmute::<[Self; 3], [__m128i; 3]>([*self, *sources, *carries]);
            let addend = _mm_adds_epu8(carries, _mm_set1_epi8(quotient as i8));
            transmute(_mm_min_epu8(counts, _mm_adds_epu8(_mm_shuffle_epi8(counts, sources), addend)))
        }
    }

    #[inline(always)]
    unsafe fn above(&self, level: u8) -> u32 {
        unsafe {
            let excess = _mm_subs_epu8(self.folded(), _mm_set1_epi8(level as i8));
            _mm_movemask_epi8(_mm_cmpeq_epi8(excess, _mm_setzero_si128())) as u32 ^ 0xFFFF
        }
    }

    #[inline(always)]
    unsafe fn folded(&self) -> __m128i {
        unsafe { transmute(*self) }
    }
}

impl Register for [u8; 32] {
    #[inline(always)]
    unsafe fn relax(&self, sources: &Self, carries: &Self, quotient: u8) -> Self {
        unsafe {
            let [counts, sources, carries] = transmute::<[Self; 3], [__m256i; 3]>([*self, *sources, *carries]);
            // A shuffle stays within each half, so both halves are shuffled whole, and bit 4 of a source picks between them.
            let low = _mm256_shuffle_epi8(_mm256_permute2x128_si256::<0x00>(counts, counts), sources);
            let high = _mm256_shuffle_epi8(_mm256_permute2x128_si256::<0x11>(counts, counts), sources);
            let shuffled = _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<3>(sources));
            let addend = _mm256_adds_epu8(carries, _mm256_set1_epi8(quotient as i8));
            transmute(_mm256_min_epu8(counts, _mm256_adds_epu8(shuffled, addend)))
        }
    }

    #[inline(always)]
    unsafe fn above(&self, level: u8) -> u32 {
        unsafe {
            let excess = _mm256_subs_epu8(transmute::<Self, __m256i>(*self), _mm256_set1_epi8(level as i8));
            !(_mm256_movemask_epi8(_mm256_cmpeq_epi8(excess, _mm256_setzero_si256())) as u32)
        }
    }

    #[inline(always)]
    unsafe fn folded(&self) -> __m128i {
        unsafe {
            let [low, high] = transmute::<Self, [__m128i; 2]>(*self);
            _mm_max_epu8(low, high)
        }
    }
}

impl<const N: usize> Kunz for Lanes<N>
where
    [u8; N]: Register,
{
    type Vector = [u8; N];
    type Proof = Avx2;

    #[inline(always)]
    fn proof(&self) -> Avx2 {
        self.proof
    }

    #[inline(always)]
    fn enter<T>(work: impl FnOnce() -> T, _: Avx2) -> T {
        unsafe { with_avx2(work) }
    }

    #[inline(always)]
    fn prefetch<T>(place: *const T) {
        unsafe { _mm_prefetch::<_MM_HINT_T0>(place.cast()) }
    }

    #[inline(always)]
    fn modulus(&self) -> u32 {
        self.modulus
    }

    #[inline(always)]
    fn residue_bits(&self) -> u32 {
        N.ilog2()
    }

    fn vector(&self, counts: &[u16]) -> [u8; N] {
        from_fn(|lane| counts.get(lane).map_or(0, |&count| count.try_into().unwrap_or(u8::MAX)))
    }

    #[inline(always)]
    fn count(&self, vector: &[u8; N], residue: usize) -> u16 {
        if vector[residue] == u8::MAX { u16::MAX } else { vector[residue].into() }
    }

    #[inline(always)]
    fn is_legal(&self, vector: &[u8; N], code: Code) -> bool {
        usize::from(vector[usize::from(code) % N]) > usize::from(code) / N
    }

    #[inline(always)]
    fn add_once(&self, vector: &[u8; N], quotient: u32, residue: u32) -> [u8; N] {
        let residue = residue as usize % N;
        unsafe { vector.relax(&self.sources[residue], &self.carries[residue], quotient.min(255) as u8) }
    }

    #[inline(always)]
    fn last_gap(&self, vector: &[u8; N]) -> Code {
        // There is an instruction for the least 16-bit lane, so the greatest byte is found through the complement.
        let most = unsafe {
            let complement = _mm_xor_si128(vector.folded(), _mm_set1_epi8(-1));
            !(_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu8(complement, _mm_srli_epi16::<8>(complement)))) as u8)
        };
        match most {
            0 => 0,
            u8::MAX => ENDLESS,
            _ => Code::from(most - 1) * N as Code + (unsafe { vector.above(most - 1) } | 1).ilog2() as Code,
        }
    }

    #[inline(always)]
    fn gap_bits(&self, vector: &[u8; N], word: usize) -> u64 {
        let mut bits = 0;
        for level in 0..64 / N {
            bits |= u64::from(unsafe { vector.above((word * (64 / N) + level) as u8) }) << (level * N);
        }
        bits
    }
}
