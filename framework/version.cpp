#include "croupier/framework/version.h"

namespace croupier {

std::string_view version() { return CROUPIER_VERSION; }

}  // namespace croupier
