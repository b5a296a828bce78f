// The vector code of the net. It runs with the widest instructions that the processor has, and gives the same
// bits with any of them: each sum has one fixed order, and no multiply is fused with an add.
#pragma once

#include <span>
#include <vector>

#include <boost/align/aligned_allocator.hpp>

namespace croupier::learning {

// Each `width` and each `count` on this page is a multiple of this.
constexpr int kBlock = 16;

struct Matrix {
  Matrix(int row_count, int row_width)
      : rows(row_count), width(row_width), cells(static_cast<std::size_t>(rows) * width) {}

  float* row(int index) { return cells.data() + std::ptrdiff_t{index} * width; }
  const float* row(int index) const { return cells.data() + std::ptrdiff_t{index} * width; }

  int rows;
  int width;
  std::vector<float, boost::alignment::aligned_allocator<float, 64>> cells;
};

// One row of a matrix, and a number that goes with it.
struct Term {
  int row = 0;
  float weight = 0;
};

// Adds each term's weight times its row to `sum`.
void add_rows(const Matrix& matrix, std::span<const Term> terms, float* sum);

// Adds each term's weight times `vector` to its row.
void add_to_rows(Matrix& matrix, std::span<const Term> terms, const float* vector);

// Sets each term's weight to the dot product of its row and `vector`.
void dot_rows(const Matrix& matrix, std::span<Term> terms, const float* vector);

// Sets each of `values` to 0 where `gates` is not above 0. The two may be the same.
void gate(float* values, const float* gates, int count);

// Adds `from` to `into`, and clears it.
void pour(float* from, float* into, int count);

// One step of Adam (Kingma and Ba, 2015) up the gradient. `means` and `squares` are its two running averages.
void adam_step(float* weights, float* means, float* squares, const float* gradient, int count, float rate);

}  // namespace croupier::learning
