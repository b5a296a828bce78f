cmake_minimum_required(VERSION 3.22)
project(unloader CXX)

find_package(croupier REQUIRED)
croupier_add_plugin(unloader unloader.cpp)
