cmake_minimum_required(VERSION 3.22)
project(kuhn CXX)

find_package(croupier REQUIRED)
croupier_add_plugin(kuhn kuhn.cpp)
