// What the table knows of a game's `Event` variant at compile time.
#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>
#include <variant>

#include "croupier/framework/question.h"

namespace croupier::detail {

template <class Event>
struct Events;

template <class... Es>
struct Events<std::variant<Es...>> {
  static_assert((std::is_trivially_copyable_v<Es> && ...), "Events are plain values.");
  static constexpr std::size_t kCount = sizeof...(Es);

  template <class E>
  static constexpr int kIndex = static_cast<int>(std::variant<Es...>(std::in_place_type<E>).index());

  template <class E>
  static constexpr QuestionKind kKind{E::kName, hash_text(E::kName), &E::action_name, E::kReactionScale,
                                      kIndex<E>};

  // Calls `visit(std::type_identity<E>)` for each type in turn, until it returns true.
  template <class Visit>
  static constexpr bool any(Visit&& visit) {
    return (visit(std::type_identity<Es>{}) || ...);
  }

  // The same, for the kinds of question alone.
  template <class Visit>
  static constexpr bool any_question(Visit&& visit) {
    return any([&]<class E>(std::type_identity<E> type) {
      if constexpr (std::derived_from<E, Answer>) {
        return visit(type);
      } else {
        return false;
      }
    });
  }

  // Below every answer's for an event that is no answer.
  static constexpr int kNoPriority = -1'000'000;
  static int priority(const std::variant<Es...>& event) {
    int found = kNoPriority;
    any_question([&]<class E>(std::type_identity<E>) {
      if (std::holds_alternative<E>(event)) found = E::kPriority;
      return false;
    });
    return found;
  }
};

}  // namespace croupier::detail
