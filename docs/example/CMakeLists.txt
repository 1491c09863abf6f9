cmake_minimum_required(VERSION 3.25)
project(match_two LANGUAGES CXX)

find_package(partface 1.0 REQUIRED)
add_executable(match_two match_two.cpp)
target_link_libraries(match_two PRIVATE partface::core)
