#include "croupier/api/compare.h"

#include "croupier/api/summary.h"
#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/engine/support/json.h"

namespace croupier::cli {

Exit compare(const CompareArguments& arguments) {
  const Comparison comparison = croupier::compare(arguments.before, arguments.after);
  arguments.json ? say(to_json(comparison_fields(comparison), true)) : print(summary(comparison));
  warn_of(comparison.cautions);
  return Exit::kDone;
}

}  // namespace croupier::cli
