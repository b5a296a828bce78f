#include "croupier/learning/kernels.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "croupier/learning/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace croupier::learning::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, kBlock>;
using Vector = hn::Vec<Floats>;

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(Floats())); }
HWY_INLINE Vector all(float number) { return hn::Set(Floats(), number); }
HWY_INLINE Vector load(const float* from) { return hn::LoadU(Floats(), from); }
HWY_INLINE void store(Vector vector, float* to) { hn::StoreU(vector, Floats(), to); }
HWY_INLINE Vector plus_product(Vector sum, Vector a, Vector b) { return hn::Add(sum, hn::Mul(a, b)); }

// Four sums go side by side, because each add must wait for the one before it.
void add_rows(const Matrix& matrix, std::span<const Term> terms, float* sum) {
  const std::ptrdiff_t n = lanes();
  std::ptrdiff_t at = 0;
  for (; at + 4 * n <= matrix.width; at += 4 * n) {
    Vector a = load(sum + at);
    Vector b = load(sum + at + n);
    Vector c = load(sum + at + 2 * n);
    Vector d = load(sum + at + 3 * n);
    for (const Term& term : terms) {
      const float* row = matrix.row(term.row) + at;
      const Vector weight = all(term.weight);
      a = plus_product(a, weight, load(row));
      b = plus_product(b, weight, load(row + n));
      c = plus_product(c, weight, load(row + 2 * n));
      d = plus_product(d, weight, load(row + 3 * n));
    }
    store(a, sum + at);
    store(b, sum + at + n);
    store(c, sum + at + 2 * n);
    store(d, sum + at + 3 * n);
  }
  for (; at < matrix.width; at += n) {
    Vector a = load(sum + at);
    for (const Term& term : terms) a = plus_product(a, all(term.weight), load(matrix.row(term.row) + at));
    store(a, sum + at);
  }
}

void add_to_rows(Matrix& matrix, std::span<const Term> terms, const float* vector) {
  const int width = matrix.width;
  for (const Term& term : terms) {
    float* row = matrix.row(term.row);
    const Vector weight = all(term.weight);
    HWY_UNROLL(4)
    for (int at = 0; at < width; at += lanes())
      store(plus_product(load(row + at), weight, load(vector + at)), row + at);
  }
}

// The products go into 16 partial sums, and those into 4, however many of them a vector holds.
void dot_rows(const Matrix& matrix, std::span<Term> terms, const float* vector) {
  const hn::CappedTag<float, 4> quarter;
  const int width = matrix.width;
  for (Term& term : terms) {
    const float* row = matrix.row(term.row);
    HWY_ALIGN float sums[kBlock];
    for (int lane = 0; lane < kBlock; lane += lanes()) {
      Vector sum = all(0);
      HWY_UNROLL(4)
      for (int at = lane; at < width; at += kBlock)
        sum = plus_product(sum, load(row + at), load(vector + at));
      store(sum, sums + lane);
    }
    for (float* part = sums; part < sums + 4; part += hn::Lanes(quarter)) {
      const auto low = hn::Add(hn::LoadU(quarter, part), hn::LoadU(quarter, part + 4));
      const auto high = hn::Add(hn::LoadU(quarter, part + 8), hn::LoadU(quarter, part + 12));
      hn::StoreU(hn::Add(low, high), quarter, part);
    }
    term.weight = (sums[0] + sums[1]) + (sums[2] + sums[3]);
  }
}

void gate(float* values, const float* gates, int count) {
  for (int at = 0; at < count; at += lanes())
    store(hn::IfThenElseZero(hn::Gt(load(gates + at), all(0)), load(values + at)), values + at);
}

void pour(float* from, float* into, int count) {
  for (int at = 0; at < count; at += lanes()) {
    store(hn::Add(load(into + at), load(from + at)), into + at);
    store(all(0), from + at);
  }
}

// With these two rates of decay, a weight's first step is as long as `rate`, so neither needs a correction.
// The tiny terms keep the averages from sinking to subnormal numbers, which are slow.
void adam_step(float* weights, float* means, float* squares, const float* gradient, int count, float rate) {
  for (int at = 0; at < count; at += lanes()) {
    const Vector slope = hn::Add(load(gradient + at), all(1e-15F));
    const Vector mean = plus_product(hn::Mul(load(means + at), all(0.9F)), slope, all(0.1F));
    const Vector square = plus_product(hn::Mul(load(squares + at), all(0.99F)),
                                       plus_product(all(1e-8F), slope, slope), all(0.01F));
    store(mean, means + at);
    store(square, squares + at);
    store(plus_product(load(weights + at), all(rate), hn::Div(mean, hn::Sqrt(square))), weights + at);
  }
}

}  // namespace croupier::learning::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace croupier::learning {

HWY_EXPORT(add_rows);
HWY_EXPORT(add_to_rows);
HWY_EXPORT(dot_rows);
HWY_EXPORT(gate);
HWY_EXPORT(pour);
HWY_EXPORT(adam_step);

void add_rows(const Matrix& matrix, std::span<const Term> terms, float* sum) {
  HWY_DYNAMIC_DISPATCH(add_rows)(matrix, terms, sum);
}

void add_to_rows(Matrix& matrix, std::span<const Term> terms, const float* vector) {
  HWY_DYNAMIC_DISPATCH(add_to_rows)(matrix, terms, vector);
}

void dot_rows(const Matrix& matrix, std::span<Term> terms, const float* vector) {
  HWY_DYNAMIC_DISPATCH(dot_rows)(matrix, terms, vector);
}

void gate(float* values, const float* gates, int count) { HWY_DYNAMIC_DISPATCH(gate)(values, gates, count); }

void pour(float* from, float* into, int count) { HWY_DYNAMIC_DISPATCH(pour)(from, into, count); }

void adam_step(float* weights, float* means, float* squares, const float* gradient, int count, float rate) {
  HWY_DYNAMIC_DISPATCH(adam_step)(weights, means, squares, gradient, count, rate);
}

}  // namespace croupier::learning
#endif
