// Creates a view of a snapshot in which some members are overridden.
import type { Snapshot } from './snapshot.ts'

export function createSnapshotView(snapshot: Snapshot, overrides: Partial<Snapshot>): Snapshot {
  return {
    files: snapshot.files,
    hasFile: (file) => snapshot.hasFile(file),
    isTest: (file) => snapshot.isTest(file),
    getFacts: (file) => snapshot.getFacts(file),
    prefetchFacts: (files) => snapshot.prefetchFacts(files),
    findCandidateFiles: (word) => snapshot.findCandidateFiles(word),
    getText: (file) => snapshot.getText(file),
    getContentHash: (file) => snapshot.getContentHash(file),
    ...overrides,
  }
}
