// The files that `record` streams to.
#pragma once

#include <filesystem>
#include <fstream>

#include "croupier/tournaments/run/batch.h"

namespace croupier {

// Its members throw std::runtime_error if a file cannot be written.
class RecordFiles {
 public:
  RecordFiles(const Spec& spec, const std::filesystem::path& folder);

  void append(const BatchTally& tally);

 private:
  struct File {
    std::filesystem::path path;
    std::ofstream stream;

    void append(const std::string& text);
  };

  File games_;
  File decisions_;
};

}  // namespace croupier
