#include "croupier/cli/command_line.h"

int main(int argc, char** argv) { return croupier::cli::run_command_line(argc, argv); }
