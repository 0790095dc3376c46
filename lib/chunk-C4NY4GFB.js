import {
  PRIORITIES
} from "./chunk-7N2LF5E4.js";
import {
  groupBy
} from "./chunk-YFMUW6RF.js";

// src/impact/ranking/groups.ts
var MIN_GROUP_SIZE = 10;
var MIN_REPEATED_FILE_COUNT = 5;
var SAMPLE_COUNT = 3;
function groupEntries(entries, changes, startHereIds) {
  const causes = new Map([...findSharedCauses(entries), ...findRepeatedCauses(changes)]);
  const findGroupCause = (entry) => {
    const isUngroupable = entry.status || entry.priority === "deep" || entry.kind === "manual" || entry.reasons?.some((reason) => reason.kind === "entry-broke") || entry.reaches.some(({ change, hops, broken }) => {
      const cause = causes.get(change);
      return broken || !cause || cause.kind === "shared" && hops === 0 && isHandler(entry, change);
    });
    return isUngroupable ? void 0 : causes.get(entry.changes[0] ?? "");
  };
  const changesById = new Map(changes.map((change) => [change.id, change]));
  const isHandler = (entry, id) => {
    const change = changesById.get(id);
    return change?.file === entry.file && change.line === entry.line;
  };
  const preferredIds = new Set(startHereIds);
  return [...groupBy(entries, findGroupCause)].flatMap(
    ([cause, members]) => cause && members.length >= MIN_GROUP_SIZE ? { ...cause, entries: members.map(({ id }) => id), samples: selectSamples(members, preferredIds) } : []
  );
}
function findSharedCauses(entries) {
  const entryCountByChange = /* @__PURE__ */ new Map();
  for (const entry of entries)
    for (const id of entry.changes) entryCountByChange.set(id, (entryCountByChange.get(id) ?? 0) + 1);
  return [...entryCountByChange].filter(([, count]) => count >= MIN_GROUP_SIZE).map(([id]) => [id, { kind: "shared", changes: [id] }]);
}
function findRepeatedCauses(changes) {
  return [...groupBy(changes, computeEditSignature)].filter(
    ([editSignature, similarChanges]) => editSignature && new Set(similarChanges.map(({ file }) => file)).size >= MIN_REPEATED_FILE_COUNT
  ).flatMap(([, similarChanges]) => {
    const cause = { kind: "repeated", changes: similarChanges.map(({ id }) => id) };
    return cause.changes.map((id) => [id, cause]);
  });
}
function computeEditSignature(change) {
  if (change.status !== "modified" || !change.diff || change.diff.endsWith("…")) return void 0;
  const tokenDeltas = /* @__PURE__ */ new Map();
  for (const line of change.diff.split("\n")) {
    const sign = line[0] === "+" ? 1 : line[0] === "-" ? -1 : 0;
    if (sign === 0) continue;
    for (const token of line.slice(1).match(/[\p{L}\p{N}_$]+|\S/gu) ?? []) {
      tokenDeltas.set(token, (tokenDeltas.get(token) ?? 0) + sign);
    }
  }
  const changedTokens = [...tokenDeltas].filter(([, count]) => count !== 0);
  return changedTokens.map(([token, count]) => (count > 0 ? "+" : "-") + token).sort().join(" ") || void 0;
}
function selectSamples(members, preferredIds) {
  const getAttributes = (entry) => [
    entry.kind,
    entry.package,
    entry.file,
    entry.trigger.split(" ")[0]
  ];
  const samples = [];
  while (samples.length < SAMPLE_COUNT) {
    const seenAttributes = new Set(samples.flatMap(getAttributes));
    const computeScore = (entry) => preferredIds.has(entry.id) ? Infinity : samples.length && getAttributes(entry).filter((attribute) => !seenAttributes.has(attribute)).length;
    const candidates = members.filter((entry) => !samples.includes(entry));
    samples.push(
      candidates.reduce(
        (bestEntry, entry) => computeScore(entry) > computeScore(bestEntry) ? entry : bestEntry
      )
    );
  }
  return samples.map(({ id }) => id);
}

// src/impact/ranking/start-here.ts
var MAX_SEARCH_STEPS = 2e5;
function selectStartEntries(entries) {
  const candidates = collectCandidates(entries);
  const cover = new Set(findSmallerCover(candidates, computeGreedyCover(candidates)));
  return candidates.filter((candidate) => cover.has(candidate)).map(({ id }) => id);
}
function collectCandidates(entries) {
  const isCertain = (entry, reach) => !reach.guessed && !reach.weak && entry.status !== "removed";
  const certainChangeIds = /* @__PURE__ */ new Set();
  for (const entry of entries) {
    for (const reach of entry.reaches) if (isCertain(entry, reach)) certainChangeIds.add(reach.change);
  }
  const candidatesByKey = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    const eligibleReaches = entry.reaches.filter(
      (reach) => isCertain(entry, reach) || !certainChangeIds.has(reach.change)
    );
    const changeIds = [...new Set(eligibleReaches.map((reach) => reach.change))].sort();
    const key = changeIds.join("\0");
    if (changeIds.length > 0 && !candidatesByKey.has(key))
      candidatesByKey.set(key, { id: entry.id, changeIds });
  }
  return [...candidatesByKey.values()];
}
function computeGreedyCover(candidates) {
  const bucketsByGain = [];
  candidates.forEach(({ changeIds }, index) => (bucketsByGain[changeIds.length] ??= []).push(index));
  const coveredIds = /* @__PURE__ */ new Set();
  const cover = [];
  for (let gain = bucketsByGain.length - 1; gain > 0; gain--) {
    for (const index of bucketsByGain[gain]?.sort((a, b) => a - b) ?? []) {
      const candidate = candidates[index];
      const uncoveredIds = candidate.changeIds.filter((changeId) => !coveredIds.has(changeId));
      if (uncoveredIds.length < gain) (bucketsByGain[uncoveredIds.length] ??= []).push(index);
      else {
        cover.push(candidate);
        for (const changeId of uncoveredIds) coveredIds.add(changeId);
      }
    }
  }
  return cover;
}
function findSmallerCover(candidates, initialCover) {
  const candidatesByChange = /* @__PURE__ */ new Map();
  for (const candidate of candidates) {
    for (const changeId of candidate.changeIds) {
      if (!candidatesByChange.get(changeId)?.push(candidate)) candidatesByChange.set(changeId, [candidate]);
    }
  }
  let bestCover = initialCover;
  let remainingSteps = MAX_SEARCH_STEPS;
  const searchCover = (partialCover, uncoveredIds) => {
    if (uncoveredIds.length === 0) bestCover = partialCover;
    for (const candidate of candidatesByChange.get(uncoveredIds[0]) ?? []) {
      if (partialCover.length + 1 >= bestCover.length || remainingSteps < 0) return;
      remainingSteps -= uncoveredIds.length + candidate.changeIds.length;
      const changeIds = new Set(candidate.changeIds);
      searchCover(
        [...partialCover, candidate],
        uncoveredIds.filter((changeId) => !changeIds.has(changeId))
      );
    }
  };
  searchCover(
    [],
    [...candidatesByChange.keys()].sort(
      (a, b) => candidatesByChange.get(a).length - candidatesByChange.get(b).length
    )
  );
  return bestCover;
}

// src/impact/ranking/rank.ts
var MAX_HIGH_PRIORITY_HOPS = 2;
function rankReport(report, config, findings) {
  const changeClassesById = new Map(report.changes.map((change) => [change.id, change.class]));
  const entryFindingsById = new Map(findings?.entries.map((entry) => [entry.id, entry]));
  const entries = report.entries.map((unrankedEntry) => {
    const entry = rankEntry(unrankedEntry, changeClassesById, config);
    const bestChangeId = entry.changes[0];
    return {
      ...entry,
      chain: bestChangeId !== void 0 && entryFindingsById.get(entry.id)?.buildChain(bestChangeId) || entry.chain
    };
  }).sort(
    (a, b) => compareByRank(a, b) || compareStrings(a.file, b.file) || a.line - b.line || compareStrings(a.id, b.id)
  );
  const startHereIds = selectStartEntries(entries);
  return {
    ...report,
    entries,
    startHere: startHereIds,
    groups: groupEntries(entries, report.changes, startHereIds)
  };
}
function rankEntry(entry, changeClassesById, config) {
  const baseWeight = (entry.reasons ?? []).reduce((product, reason) => product * getWeightFactor(reason), 100);
  const rankedReaches = entry.reaches.map((reach) => {
    const weight = baseWeight * config.decay ** reach.hops * Math.min(reach.share, 1);
    const priority = entry.status ? "high" : computePriority(reach, weight, changeClassesById.get(reach.change), config);
    return { reach, priority, weight };
  }).sort(compareByRank);
  const bestReach = rankedReaches[0] ?? { priority: "high", weight: baseWeight };
  return {
    ...entry,
    priority: bestReach.priority,
    weight: Math.round(bestReach.weight * 10) / 10,
    changes: [...new Set(rankedReaches.map(({ reach }) => reach.change))],
    reaches: rankedReaches.map(({ reach }) => reach)
  };
}
function computePriority(reach, weight, changeClass, config) {
  if (reach.broken) return "high";
  if (reach.hops > config.depth) return "deep";
  if (reach.hops > config.confirmAfter || reach.guessed) return "confirm";
  if (reach.weak || weight < config.minWeight || changeClass === "refactor" || changeClass === "cosmetic")
    return "low";
  return reach.hops <= MAX_HIGH_PRIORITY_HOPS || changeClass === "behavior_change" ? "high" : "medium";
}
function getWeightFactor(reason) {
  switch (reason.kind) {
    case "entry-broke":
      return 2;
    case "file-broke":
    case "uncovered":
      return 1.5;
    case "changes-often":
      return 1.2;
  }
}
var compareByRank = (a, b) => PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority) || b.weight - a.weight;
var compareStrings = (a, b) => a < b ? -1 : Number(a > b);

export {
  selectStartEntries,
  rankReport
};
