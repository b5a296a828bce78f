cmake_minimum_required(VERSION 3.22)
project(embedding CXX)

find_package(croupier REQUIRED)
add_executable(standings standings.cpp)
target_link_libraries(standings PRIVATE croupier::api)
add_executable(alarm_clock alarm_clock.cpp)
target_link_libraries(alarm_clock PRIVATE croupier::framework)
