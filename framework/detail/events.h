// What the table knows of a game's `Event` variant at compile time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <type_traits>
#include <variant>

#include "croupier/framework/question.h"

namespace croupier::detail {

template <class E>
concept HasAmount = std::derived_from<E, AnswerWithAmount>;

// Stands for a kind of question that is known only at run time (see scripted_table.h).
struct AnswerAtRunTime : AnswerWithAmount {
  static constexpr std::string_view kName{};
  static std::string action_name(Action /*action*/) { return {}; }
  static constexpr ActionSet kWithAmount = ActionSet::first(kPass.index());
};

template <class Event>
struct Events;

template <class... Es>
struct Events<std::variant<Es...>> {
  static_assert((std::is_trivially_copyable_v<Es> && ...), "Events are plain values.");
  static constexpr std::size_t kCount = sizeof...(Es);
  static constexpr bool kHasQuestions = (std::derived_from<Es, Answer> || ...);
  static constexpr bool kHasAmounts = (HasAmount<Es> || ...);

  template <class E>
  static constexpr int kIndex = static_cast<int>(std::variant<Es...>(std::in_place_type<E>).index());

  template <class E>
  static constexpr QuestionKind kKind{
      E::kName, hash_text(E::kName), &E::action_name, E::kReactionScale, kIndex<E>, E::kWithAmount,
      {},       E::kPrompt};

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

  // An event as the scheduler holds it: its bytes in whole words, and its type's index in the last byte. A
  // std::variant would be written byte by byte and read back as a word, which stalls the processor for longer
  // than the rest of a turn takes.
  class Packed {
   public:
    Packed() = default;
    template <class E>
    explicit Packed(const E& event) {
      if constexpr (!std::is_empty_v<E>) {
        const auto bytes = std::bit_cast<Bytes<E>>(event);
#pragma GCC unroll 16
        for (std::size_t i = 0; i < sizeof(E); ++i) words_[i / 8] |= std::uint64_t{bytes[i]} << 8 * (i % 8);
      }
      words_.back() |= std::uint64_t{kIndex<E>} << kLastByte;
    }

    template <class E>
    bool is() const {
      return words_.back() >> kLastByte == kIndex<E>;
    }
    template <class E>
    E as() const {
      Bytes<E> bytes{};
#pragma GCC unroll 16
      for (std::size_t i = 0; i < sizeof(E); ++i)
        bytes[i] = static_cast<std::uint8_t>(words_[i / 8] >> 8 * (i % 8));
      return std::bit_cast<E>(bytes);
    }

   private:
    template <class E>
    using Bytes = std::array<std::uint8_t, sizeof(E)>;
    static constexpr int kLastByte = 56;
    std::array<std::uint64_t, std::max({sizeof(Es)...}) / sizeof(std::uint64_t) + 1> words_{};
  };

  // Room for one event of each type, which needs no packing.
  class Slots {
   public:
    template <class E>
    void put(const E& event) {
      std::get<kIndex<E>>(slots_).emplace(event);
    }
    template <class E>
    const E& get() const {
      return *std::get<kIndex<E>>(slots_);
    }

   private:
    std::tuple<std::optional<Es>...> slots_;
  };

  // Timers have this priority, which is below that of every answer.
  static constexpr int kNoPriority = -1'000'000;
  template <class E, class G>
  static int priority_in([[maybe_unused]] const G& game) {
    if constexpr (std::derived_from<E, AnswerAtRunTime>) {
      return game.priority_of(kIndex<E>);
    } else {
      return E::kPriority;
    }
  }
  template <class G>
  static int priority(const Packed& event, [[maybe_unused]] const G& game) {
    int found = kNoPriority;
    any_question([&]<class E>(std::type_identity<E>) {
      if (event.template is<E>()) found = priority_in<E>(game);
      return false;
    });
    return found;
  }
};

}  // namespace croupier::detail
