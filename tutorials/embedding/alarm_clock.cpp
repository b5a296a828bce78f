// The scheduler alone, with no game.
#include <iostream>

#include <croupier/framework/scheduler.h>

int main() {
  using namespace std::chrono_literals;
  croupier::Scheduler<const char*> clock;
  clock.schedule(9h, "breakfast");
  const croupier::EventId alarm = clock.schedule(6h, "alarm");
  clock.cancel(alarm);
  while (!clock.empty()) {
    const char* event = clock.pop();
    std::cout << clock.now() / 1h << " h: " << event << '\n';
  }
}
