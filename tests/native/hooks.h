// Tells whichever checker this build is for about the arena and about secrets. It comes before
// every header of the core.
#pragma once

#if __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#define ARENA_SHOW(start, size) __asan_unpoison_memory_region(start, size)
#define ARENA_HIDE(start, size) __asan_poison_memory_region(start, size)
#define ARENA_GAP 64
#elif __has_feature(memory_sanitizer)
#include <sanitizer/msan_interface.h>
#define ARENA_SHOW(start, size) __msan_allocated_memory(start, size)
#define ARENA_HIDE(start, size) ((void)0)
#define ARENA_GAP 0
#endif

// Valgrind reports each branch and each address that depends on memory it takes for undefined.
#ifdef WITH_VALGRIND
#include <valgrind/memcheck.h>
#define CLASSIFY(pointer, size) ((void)VALGRIND_MAKE_MEM_UNDEFINED(pointer, size))
#define DECLASSIFY(pointer, size) ((void)VALGRIND_MAKE_MEM_DEFINED(pointer, size))
#else
#define CLASSIFY(pointer, size) ((void)(pointer), (void)(size))
#endif
