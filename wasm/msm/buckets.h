// Sums of points by bucket, on the affine adder.
//
// A bucket holds at most one point. When a second arrives, both leave for the adder, and their sum
// arrives later like any other point. So no queued addition depends on another, and points that
// all go to one bucket are summed as a tree, at the same cost as points that are spread out.
#pragma once

#include "curve/affine_adder.h"

// Enough additions to make the shared inversion cheap, and few enough to stay in the cache.
enum { BUCKETS_QUEUE_SIZE = 1024 };

typedef struct {
  affine *points;
  bool *full;
  affine_adder adder;
  uint32_t *destinations; // the bucket of each queued addition
  size_t queued;
} buckets;

FUNCTION buckets buckets_new(size_t count, arena *memory) {
  buckets self = {.queued = 0};
  self.points = ARENA_NEW(memory, affine, count);
  self.full = fill_bytes(ARENA_NEW(memory, bool, count), 0, count);
  self.adder = affine_adder_new(BUCKETS_QUEUE_SIZE, memory);
  self.destinations = ARENA_NEW(memory, uint32_t, BUCKETS_QUEUE_SIZE);
  return self;
}

// The queue has room. Whether a bucket is full cannot be predicted, so this does not branch on it.
INLINE void buckets_place(buckets *self, uint32_t bucket, const affine *arrival) {
  bool full = self->full[bucket];
  size_t slot = self->queued;
  affine *held = &self->points[bucket];
  affine_copy(&self->adder.left[slot], held);
  affine *targets[2] = {held, &self->adder.right[slot]};
  affine_copy(targets[full], arrival);
  self->destinations[slot] = bucket;
  self->full[bucket] = !full;
  self->queued = slot + full;
}

// Runs the queued additions. Their sums may queue more, though never ahead of the one being read.
OUTLINE void buckets_flush(buckets *self) {
  size_t count = self->queued;
  affine_adder_run_vartime(&self->adder, count);
  self->queued = 0;
  for (size_t i = 0; i < count; i++) {
    if (!affine_adder_cancelled(&self->adder, i)) {
      buckets_place(self, self->destinations[i], &self->adder.sums[i]);
    }
  }
}

INLINE void buckets_add(buckets *self, uint32_t bucket, const affine *arrival) {
  buckets_place(self, bucket, arrival);
  while (self->queued == BUCKETS_QUEUE_SIZE) {
    buckets_flush(self);
  }
}

// Afterwards each bucket holds the sum of all that was added to it, or is empty for the identity.
FUNCTION void buckets_settle(buckets *self) {
  while (self->queued > 0) {
    buckets_flush(self);
  }
}
