// What Ed25519 and BIP-340 both hash into their challenge.
#pragma once

#include "batch/item.h"
#include "hash/message.h"
#include "support/arena.h"

// For each chosen item: the commitment that starts its signature, its key, and its message.
FUNCTION const hash_message *schnorr_challenge_messages(const item *items, const uint32_t *chosen,
                                                        size_t count, size_t commitment_length,
                                                        arena *memory) {
  hash_message *messages = ARENA_NEW(memory, hash_message, count);
  for (size_t i = 0; i < count; i++) {
    const item *signed_item = &items[chosen[i]];
    messages[i] = (hash_message){{{signed_item->signature.bytes, commitment_length},
                                  signed_item->key,
                                  signed_item->message}};
  }
  return messages;
}
