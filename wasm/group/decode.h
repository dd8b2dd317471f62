// Decodes elements: canonical, on the curve, and in the group of prime order.
#pragma once

#include "batch/batch.h"
#include "group/membership.h"

// Tests the points whose status is STATUS_PENDING.
FUNCTION void elements_check_membership(const coordinates *elements, uint8_t *statuses,
                                        size_t count, const uint8_t *random, arena *memory) {
  const coordinates **pending = ARENA_NEW(memory, const coordinates *, count);
  size_t pending_count = 0;
  for (size_t i = 0; i < count; i++) {
    pending[pending_count] = &elements[i];
    pending_count += statuses[i] == STATUS_PENDING;
  }
  if (points_are_all_members_vartime(pending, random, pending_count, memory)) {
    return;
  }
  for (size_t i = 0; i < pending_count; i++) {
    point candidate;
    point_from_coordinates(&candidate, pending[i]);
    if (!point_is_member_vartime(&candidate, memory)) {
      statuses[pending[i] - elements] = STATUS_KEY_OUTSIDE_GROUP;
    }
  }
}

// Each status becomes STATUS_PENDING, or the fault that leaves its element meaningless. An encoding
// with no address is skipped, and gets STATUS_VALID. `random` is as for
// points_are_all_members_vartime.
OUTLINE void elements_decode_vartime(coordinates *elements, uint8_t *statuses,
                                     const span *encodings, size_t count, const uint8_t *random,
                                     arena *memory) {
  size_t mark = memory->used;
  root_queue roots = {ARENA_NEW(memory, compressed_point, count), NULL, 0};
  roots.places = ARENA_NEW(memory, uint32_t, count);
  for (uint32_t i = 0; i < count; i++) {
    parsed_point parsed;
    statuses[i] =
        (uint8_t)(encodings[i].bytes == NULL ? STATUS_VALID
                                             : element_parse_vartime(&parsed, encodings[i]));
    if (statuses[i] != STATUS_PENDING) {
      continue;
    }
    if (parsed.form == POINT_WHOLE) {
      elements[i] = parsed.whole;
    } else {
      roots.compressed[roots.count] = parsed.compressed;
      roots.places[roots.count++] = i;
    }
  }

  coordinates *points = ARENA_NEW(memory, coordinates, roots.count);
  bool *exists = ARENA_NEW(memory, bool, roots.count);
  points_decompress_vartime(points, exists, roots.compressed, roots.count);
  for (size_t i = 0; i < roots.count; i++) {
    elements[roots.places[i]] = points[i];
    statuses[roots.places[i]] = exists[i] ? STATUS_PENDING : STATUS_KEY_OFF_CURVE;
  }
  elements_check_membership(elements, statuses, count, random, memory);
  arena_release(memory, mark);
}
