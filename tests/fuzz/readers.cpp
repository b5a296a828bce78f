#include "croupier/tests/fuzz/readers.h"

#include "croupier/tests/fuzz/reading.h"

namespace croupier::fuzz {

const std::map<std::string, Reader>& readers() {
  static const std::map<std::string, Reader> kReaders{{"tournament", tournament},
                                                      {"settings", settings},
                                                      {"cards", cards},
                                                      {"scalar", scalar},
                                                      {"checkpoint", checkpoint},
                                                      {"results", results},
                                                      {"edited_results", edited_results},
                                                      {"edited_folds", edited_folds},
                                                      {"run_facts", run_facts},
                                                      {"records", records},
                                                      {"weights", weights},
                                                      {"playbook", playbook},
                                                      {"charts", charts},
                                                      {"bot_reply", bot_reply},
                                                      {"browser", browser}};
  return kReaders;
}

}  // namespace croupier::fuzz
