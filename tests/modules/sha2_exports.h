// Template, part of sha2_checked.c.

// Hashes each message after the same `start`, which is whole blocks.
void EXPORT_AS(SHA(hash))(SHA(digest) *digests, const uint8_t *start, size_t start_length,
                          const uint8_t *packed, size_t packed_length, size_t count, bool in_lanes,
                          bool truncated) {
  const hash_message *messages = take_messages((span){packed, packed_length}, count);
  SHA(prefix) prefix = truncated ? SHA(truncated_prefix)() : SHA(empty_prefix)();
  while (prefix.length < start_length) {
    SHA(extend_prefix)(&prefix, start + prefix.length);
  }
  if (in_lanes) {
    SHA(hash_many)(digests, &prefix, messages, count);
    return;
  }
  for (size_t i = 0; i < count; i++) {
    SHA(hash)(&digests[i], &prefix, &messages[i]);
  }
}

#undef SHA
