import "./words.js";

import assert from "node:assert/strict";
import { test } from "node:test";

const { readBoard, readChain } = await import("../public/cross-purposes/notation.js");
const { describeBoard } = await import("../public/cross-purposes/writing.js");

test("a list is read as people write it", () => {
  const ways = [
    "2,3,4,5",
    " 2 3\n4\t5\n",
    "2, 3, 4 and 5.",
    "[2; 3; 4; 5]",
    "2-5",
    "2 – 4, 5",
    "2 to 5",
    "2..5",
    "De 2 à 5",
    "2, 3, 4 et 5",
    "From 2 through 5",
    "２，３，４，５",
    "2, 3, …, 5",
  ];
  for (const text of ways) assert.deepEqual(readBoard(text), { numbers: [2, 3, 4, 5] }, text);
  assert.deepEqual(readBoard("100, 200, 1,000"), { numbers: [100, 200, 1000] });
});

test("a board is a set, and a range from 1 is not spelt out", () => {
  assert.deepEqual(readBoard("2-4 3"), { numbers: [2, 3, 4] });
  assert.deepEqual(readBoard("1-1,000,000"), { up_to: 1_000_000 });
});

test("what cannot be read is refused with the reason", () => {
  const refusals = [
    ["", /Write the board/],
    ["2.5", /“2.5”/],
    ["-3", /“-3”/],
    ["2²", /“2²”/],
    ["0, 1", /“0”/],
    ["20-10-5", /not a range/],
    ["2, 3, 5, 7, ..., 97", /No even step/],
    ["2, 4, 6, ..., 21", /No even step/],
    ["2, 4, 6, ...", /a number on each side/],
    ["1-2,000,000", /1,000,000 at most/],
    ["9-2", /Write 2-9/],
    ["2-999999999", /10,000/],
  ];
  for (const [text, reason] of refusals) assert.throws(() => readBoard(text), reason);
});

test("thousands may be set apart in any usual way", () => {
  for (const text of [
    "1 to 1,200",
    "1-1.200",
    "1 to 1 200",
    "1…1'200",
    "1, 2, 3, ..., 1200",
    "up to 1200",
    "1 à 1 200",
    "de 1 a 1\u202f200",
    "jusqu’à 1200",
  ]) {
    assert.equal(describeBoard(readBoard(text)), "1,200 numbers, from 1 to 1,200", text);
  }
});

test("dots go on by the step of the numbers before them", () => {
  const read = (text) => readBoard(text).numbers.join();
  assert.equal(read("2, 4, 6, ..., 20"), "2,4,6,8,10,12,14,16,18,20");
  assert.equal(read("3 6 … 15, 50"), "3,6,9,12,15,50");
  assert.equal(read("1, 2, 4, ..., 32"), "1,2,4,8,16,32");
});

test("what could mean two things is asked about, and each answer means one", () => {
  const cases = {
    40: ["40 numbers, from 1 to 40", "1 number: 40"],
    "1 to 2,500": ["3 numbers: 1, 2 and 500", "2,500 numbers, from 1 to 2,500"],
    "2, 4, ..., 16": [
      "8 numbers, from 2 to 16, starting 2, 4, 6, 8, 10, 12",
      "4 numbers: 2, 4, 8 and 16",
    ],
    "2,4,6..10": [
      "7 numbers, from 2 to 10, starting 2, 4, 6, 7, 8, 9",
      "5 numbers: 2, 4, 6, 8 and 10",
    ],
    "2, 4, 6 to 8": ["5 numbers: 2, 4, 6, 7 and 8", "4 numbers: 2, 4, 6 and 8"],
    "1) 6 2) 12": ["2 numbers: 6 and 12", "4 numbers: 1, 2, 6 and 12"],
    "100,200": ["2 numbers: 100 and 200", "1 number: 100,200"],
  };
  for (const [text, meanings] of Object.entries(cases)) {
    assert.throws(
      () => readBoard(text),
      ({ choices }) => {
        assert.deepEqual(
          choices.map(({ meaning }) => meaning),
          meanings,
        );
        assert.deepEqual(
          choices.map((choice) => describeBoard(readBoard(choice.text))),
          meanings,
        );
        return true;
      },
    );
  }
});

test("in a chain, dashes and arrows join moves", () => {
  const read = (text, up_to = 100) => readChain(text, { up_to });
  assert.deepEqual(read("20-10-5-15"), [20, 10, 5, 15]);
  assert.deepEqual(read("4-8"), [4, 8]);
  for (const text of ["11 → 33", "11->33", "11 then 33.", "11 puis 33", "1. 11 2. 33", "11,33"]) {
    assert.deepEqual(read(text), [11, 33], text);
  }
  assert.deepEqual(read("1. 2. 4. 8"), [1, 2, 4, 8]);
  assert.deepEqual(read("6\u00a0120", 9000), [6, 120]);
  assert.throws(() => read("1. 20"), /Which numbers/);
  assert.deepEqual(read("1,100"), [1, 100]);
  assert.throws(() => read("1,100", 2000), /Which numbers/);
});
