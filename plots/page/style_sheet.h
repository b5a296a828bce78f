// How the report looks, on a wide screen and on a phone.
#pragma once

#include <string_view>

namespace croupier::plots {

constexpr std::string_view kStyleSheet = R"(
* { box-sizing: border-box; }
body { margin: 0; background: #fff; color: #1f2328; font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 1080px; margin: 0 auto; padding: 28px 24px 56px; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.05rem; color: #59636e; }
h2 { margin: 2.2rem 0 .6rem; padding-bottom: .2rem; border-bottom: 1px solid #d1d9e0; font-size: 1.3rem; }
h3 { margin: 1.6rem 0 .4rem; font-size: 1.1rem; }
.answer { margin: .4rem 0; font-size: 1.6rem; font-weight: 600; line-height: 1.3; }
.note { margin: .5rem 0; color: #59636e; font-size: .9rem; }
.warning { margin: .6rem 0; padding: .6rem .9rem; border-left: 4px solid #d55e00; background: #fff4e5;
           white-space: pre-wrap; }
.dot { display: inline-block; width: .7em; height: .7em; margin-right: .4em; border-radius: 50%; }
.rank { display: inline-block; min-width: 2.2em; color: #59636e; }
.alert { color: #a33d00; font-weight: 600; }
.charts { display: grid; grid-template-columns: 1fr 1fr; gap: 20px 32px; align-items: start; margin: 1rem 0; }
.charts img { width: 100%; max-width: 520px; height: auto; }
.charts img:only-child { grid-column: 1 / -1; max-width: 600px; margin: 0 auto; }
.own { display: flex; flex-wrap: wrap; gap: 20px 32px; align-items: start; margin: 1rem 0; }
.own img { max-width: 100%; height: auto; }
.table { margin: .8rem 0; overflow: auto; }
.long { max-height: 36rem; border: 1px solid #d1d9e0; }
table { width: 100%; border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .55rem; border-bottom: 1px solid #e3e6ea; text-align: right; vertical-align: top; }
td { white-space: nowrap; }
th:first-child { min-width: 11em; text-align: left; }
tbody th { font-weight: 500; }
bdi { white-space: pre-wrap; }
thead th { position: sticky; top: 0; min-width: 5.5em; background: #f6f8fa; vertical-align: bottom;
           font-weight: 600; }
thead th:first-child { width: 34%; }
small { display: block; color: #59636e; font-size: .8rem; font-weight: 400; }
small b { color: #1f2328; }
details { border-bottom: 1px solid #e3e6ea; }
summary { padding: .45rem 0; cursor: pointer; }
pre { padding: .8rem 1rem; background: #f6f8fa; font-size: .85rem; white-space: pre-wrap; }
@media (max-width: 760px) {
  main { padding: 16px 12px 40px; }
  .answer { font-size: 1.25rem; }
  .charts { grid-template-columns: 1fr; }
  table, tbody { display: block; }
  thead, td:empty { display: none; }
  tbody tr { display: flex; flex-wrap: wrap; gap: .2rem 1.1rem; padding: .5rem .25rem;
             border-bottom: 1px solid #d1d9e0; }
  th, td { padding: 0; border: 0; text-align: left; white-space: normal; }
  tbody th { width: 100%; font-weight: 600; }
  td::before { display: block; color: #59636e; font-size: .72rem; content: attr(data-heading); }
}
@media print {
  .long { max-height: none; }
  img, tr { break-inside: avoid; }
}
)";

}  // namespace croupier::plots
