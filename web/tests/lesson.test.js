// A whole lesson in French. The teacher and one pupil use only the keyboard.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { button, cell, heading, link, settled } from "../browser.js";
import { call, newUsername, PASSWORD } from "./api.js";
import { accessibilityFaults } from "./axe.js";
import { browserTest, chain, main, press, problem, sees, tokenOf, type } from "./visitors.js";

async function makeClass(teacher) {
  await teacher.goto("/");
  await press(link(teacher, "Classes"));
  await press(link(teacher, "Créer un compte, ou me connecter"));
  const account = teacher.getByRole("form", { name: "Créer un compte" });
  await type(account.getByLabel("Identifiant"), newUsername());
  await type(account.getByLabel("Mot de passe"), `${PASSWORD}\n`);
  await heading(teacher, "Notez ce code").waitFor();
  assert.deepEqual(await accessibilityFaults(teacher), []);
  await press(button(teacher, "Je l’ai noté"));

  await type(teacher.getByLabel("Nom de la classe"), "CM2 B");
  await teacher.getByLabel("Les noms des élèves").fill("Prénom\tNom\n1. Léa\tB.\n\n <b>Noé</b> \n");
  await sees(main(teacher), "2 élèves");
  await press(button(teacher, "Créer la classe"));
  await heading(teacher, "Cartes de connexion").waitFor();
  await teacher.reload();
  await heading(teacher, "<b>Noé</b>").waitFor();
  await teacher.emulateMedia({ media: "print" });
  assert.equal(await teacher.getByRole("button").count(), 0);
  await teacher.emulateMedia({ media: "screen" });
  const codes = await teacher.locator(".sign-in-cards .code").allTextContents();
  await press(button(teacher, "Je les ai imprimées"));
  return codes;
}

async function comeIn(teacher, [lea, noe, ines], codes) {
  await lea.goto("/#/code");
  await type(lea.getByLabel("Ton code"), "AAAA-AAAA-AAAA\n");
  await sees(problem(lea), "Ce n’est pas le bon code.");
  await type(lea.getByLabel("Ton code"), `${codes[0].toLowerCase().replaceAll("-", " ")}\n`);
  await heading(lea, /^Bonjour, Léa B\./).waitFor();
  await noe.goto("/");
  await noe.getByLabel("Tu as un code").fill(codes[1]);
  await button(noe, "Entrer").click();
  await heading(noe, /^Bonjour, <b>Noé/).waitFor();
  assert.equal(await noe.getByRole("navigation").count(), 0);

  await press(teacher.getByRole("link", { name: /^Code au tableau/ }));
  await press(button(teacher, "Afficher un code"));
  const code = teacher.locator(".join .code");
  assert.ok((await code.boundingBox()).width > teacher.viewportSize().width * 0.7);
  await ines.goto("/");
  await ines.getByLabel("Tu as un code").fill(await code.textContent());
  await button(ines, "Entrer").click();
  await ines.getByLabel("Ton prénom").fill("léa b.");
  await button(ines, "Rejoindre la classe").click();
  await sees(problem(ines), "Quelqu’un de la classe a déjà ce prénom.");
  await ines.getByLabel("Ton prénom").fill("Inès");
  await button(ines, "Rejoindre la classe").click();
  await heading(ines, "Voici ton code à toi").waitFor();
  await ines.reload();
  assert.match(await ines.locator(".code").textContent(), /^\w{4}-\w{4}-\w{4}$/);
  assert.deepEqual(await accessibilityFaults(ines), []);
  await button(ines, "Je l’ai écrit").click();
  await sees(main(teacher), "Inès");
  await press(button(teacher, "Fermer les inscriptions"));
  await heading(teacher, "Personne ne peut s’inscrire").waitFor();
  await press(teacher.getByRole("link", { name: "CM2 B" }));
}

async function playRound(teacher, pupils) {
  await press(teacher.getByRole("link", { name: /^Nouveau tournoi/ }));
  await teacher.getByLabel("Grille").selectOption("new-scientist-211");
  await teacher.getByLabel("Par match").selectOption("1");
  await type(teacher.getByRole("textbox", { name: "Nom" }), "Coupe du lundi\n");
  await press(button(teacher, "Lancer la ronde 1"));
  await sees(main(teacher), "n’a pas d’adversaire, et marque un point.");

  const taken = [];
  await new Promise((resolve) => {
    const arrive = (page) =>
      heading(page, /^À toi de jouer|réfléchit$/)
        .waitFor()
        .then(() => taken.push(page) === 2 && resolve(), resolve);
    pupils.forEach(arrive);
  });
  const [first, second] = (await heading(taken[0], "À toi de jouer").isVisible())
    ? taken
    : taken.toReversed();
  await press(link(teacher, "Toutes les parties"));
  await cell(first, 11).click();
  await heading(second, "À toi de jouer").waitFor();
  await cell(second, 5).click();
  await sees(problem(second), "5 n’est ni un diviseur ni un multiple de 11.");
  await teacher.locator(".boards .crossed").getByText("11").waitFor();

  await press(teacher.getByRole("link", { name: "Retour au tournoi" }));
  await press(link(teacher, "Classement à projeter"));
  for (const [ply, number] of [33, 3, 51].entries())
    await button(ply % 2 ? first : second, `${number}, coup permis`).click();
  await heading(second, "Tu as gagné").waitFor();
  await sees(main(first), "Tu as barré 11 au lieu de");
  await sees(main(teacher), /La ronde 1 sur \d est finie/);
  assert.deepEqual(await teacher.locator(".standings strong").allTextContents(), ["1", "1", "0"]);

  await press(teacher.getByRole("link", { name: "Retour au tournoi" }));
  await press(button(teacher, "Terminer le tournoi"));
  await heading(teacher, "Terminé").waitFor();
  await press(teacher.getByRole("link", { name: "Retour à la classe" }));
  for (const page of pupils) await link(page, "Accueil").click();
}

async function setHomework(teacher) {
  const add = (name) => press(button(teacher.getByRole("form", { name }), "Ajouter"));
  await press(teacher.getByRole("link", { name: /^Donner des devoirs/ }));
  await teacher.getByLabel("Laquelle").selectOption("level 1");
  await add("Une énigme");
  await heading(teacher, "1 exercice").waitFor();
  await type(teacher.getByLabel("Longueur"), "19");
  await add("Une longue chaîne");
  await sees(problem(teacher), "la plus longue chaîne a 17 nombres");
  await type(teacher.getByLabel("Longueur"), "3");
  await add("Une longue chaîne");
  await heading(teacher, "2 exercices").waitFor();
  await add("Battre un robot");
  await type(teacher.getByLabel("Titre"), "Diviseurs");
  await teacher.reload();
  await heading(teacher, "3 exercices").waitFor();
  await press(button(teacher, "Donner à la classe"));
  await heading(teacher, "Résultats").waitFor();
}

async function doHomework([lea, noe, ines]) {
  const task = (page, name) => page.locator(".tile", { hasText: name });
  await press(task(lea, "Fais une chaîne de 3 nombres"));
  for (const number of [14, 7, 1]) await press(button(lea, `${number}, coup permis`));
  await sees(main(lea), "Cet exercice est réussi.");
  await press(link(lea, "Retour à mes devoirs"));
  await sees(task(lea, "Fais une chaîne"), "Réussi");

  await task(noe, "Résous l’énigme").click();
  await heading(noe, "Gagne en 1 coup").waitFor();
  const { numbers, crossed } = await call(
    undefined,
    "GET",
    `/puzzles/${/puzzles\/([\w-]+)/.exec(noe.url())[1]}`,
  );
  const { moves } = await call(undefined, "POST", "/cross-purposes/solve", { numbers, crossed });
  await cell(noe, moves.at(-1).number).click();
  await heading(noe, "Ce coup perd").waitFor();
  await button(noe, "Réessayer").click();
  await button(noe, `${moves[0].number}, coup permis`).click();
  await heading(noe, "Résolue").waitFor();

  await task(ines, "Gagne contre le robot facile").click();
  await button(ines, "Meilleur coup").click();
  await sees(ines.locator(".hint"), /^Barre 2[26]\./);
  await cell(ines, 22).click();
  await settled(ines);
  return [...crossed, moves.at(-1).number].map(String);
}

browserTest(
  "a teacher makes a class, runs a round and sets homework for three pupils, in French",
  async (teacher, arrive) => {
    const pupils = [await arrive(), await arrive(), await arrive()];
    await comeIn(teacher, pupils, await makeClass(teacher));
    await playRound(teacher, pupils);
    await setHomework(teacher);
    const mistake = await doHomework(pupils);

    await teacher.getByRole("link", { name: /Léa B.*exercice 2.*réussi/ }).waitFor();
    await teacher
      .getByRole("link", { name: /Inès.*exercice 3.*pas réussi après 1 essai, avec de l’aide/ })
      .waitFor();
    const [file] = await Promise.all([
      teacher.waitForEvent("download"),
      press(button(teacher, "Exporter pour un tableur")),
    ]);
    assert.match(
      await readFile(await file.path(), "utf8"),
      /^\ufeff"Élève";"1\. Résous.*\n"Inès";"pas commencé"/s,
    );
    await press(teacher.getByRole("link", { name: /Noé.*exercice 1.*réussi en 2 essais/ }));
    await heading(teacher, "Le premier essai").waitFor();
    assert.deepEqual(await chain(teacher), mistake);
    assert.equal(await teacher.locator("b").count(), 0);

    const [lea] = pupils;
    const token = await tokenOf(lea);
    await press(button(lea, "Me déconnecter"));
    await heading(lea, "Tape ton code").waitFor();
    assert.deepEqual(
      await lea.evaluate(() => [localStorage.length, sessionStorage.length]),
      [0, 0],
    );
    await assert.rejects(call(token, "GET", "/me"), /unauthenticated/);
    await lea.goBack();
    await settled(lea);
    assert.doesNotMatch(await lea.content(), /Léa/);
  },
  { locale: "fr-FR", expected: /status of 4(00|01|22)/, timeout: 240_000 },
);
