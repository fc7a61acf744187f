set(HEADROOM_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")
if(HEADROOM_SANITIZERS)
    # Assertions stay on. The check of virtual calls needs type information that LibTorch does not export.
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS")
    add_compile_options(-fsanitize=${HEADROOM_SANITIZERS} -fno-sanitize=vptr)
    add_link_options(-fsanitize=${HEADROOM_SANITIZERS})
endif()
