#include "croupier/tournaments/play/spool.h"

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace croupier {
namespace {

constexpr std::size_t kSpoolPiece = 1 << 20;

void require_spooled(bool worked) {
  if (!worked)
    throw std::system_error(errno, std::generic_category(), "cannot keep records in a temporary file");
}

}  // namespace

void Spool::append(std::string_view text) {
  tail_ += text;
  if (tail_.size() < kSpoolPiece) return;
  if (!file_) {
    std::FILE* file = std::tmpfile();
    require_spooled(file != nullptr);
    file_.reset(file, [](std::FILE* open) { std::fclose(open); });
  }
  require_spooled(std::fwrite(tail_.data(), 1, tail_.size(), file_.get()) == tail_.size());
  spilled_ += tail_.size();
  tail_.clear();
}

void Spool::read(const std::function<void(std::string_view)>& take) const {
  require_spooled(!file_ || std::fseek(file_.get(), 0, SEEK_SET) == 0);
  std::string piece;
  for (std::size_t left = spilled_; left > 0; left -= piece.size()) {
    piece.resize(std::min(left, kSpoolPiece));
    require_spooled(std::fread(piece.data(), 1, piece.size(), file_.get()) == piece.size());
    take(piece);
  }
  take(tail_);
}

}  // namespace croupier
