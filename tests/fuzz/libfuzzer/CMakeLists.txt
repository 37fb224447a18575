add_executable(rushlight_fuzzer
  main.cpp ../inventor.cpp ../seeds.cpp ../targets.cpp ../trial.cpp
  ../../support/random_player.cpp ../../support/vt.cpp)
target_include_directories(rushlight_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(rushlight_fuzzer PRIVATE rushlight_app rushlight_warnings)
target_link_options(rushlight_fuzzer PRIVATE -fsanitize=fuzzer)
