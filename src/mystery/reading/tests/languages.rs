//! Tests the zoo in Spanish, French and German.

use super::Tree;
use crate::words::Language;

#[test]
fn spanish_is_read() {
    Tree::zoo(Language::of_folder("es")).assert_reads(
        "vuela => ¿Puede volar?
        ¿es un pájaro? => ¿Es un ave?
        tiene 4 patas? => ¿Tiene cuatro patas?
        ¿se puede comer? => ¿Es habitual comerlo?
        ¿come pescado? => ¿Come peces?
        ¿no tiene cola? => Lo contrario de «¿Tiene cola?»
        ¿vive en África o en Asia? => «¿Vive en África?» o «¿Es de Asia?»
        ¿es un tipo de búho? => ¿Es un tipo de búho?
        ¿empieza por la letra e? => ¿Su nombre empieza por E?
        es mas grande que un caballo => ¿Es más grande que un caballo?
        ¿es un león? => guess: un león
        pato => guess: un pato
        ¿de qué color es? => open: *",
    );
}

#[test]
fn french_is_read() {
    Tree::zoo(Language::of_folder("fr")).assert_reads(
        "est-ce qu'il vole ? => Peut-il voler ?
        c'est un mammifere => Est-ce un mammifère ?
        il a des poils ? => A-t-il un pelage ?
        ça se mange ? => Les gens en mangent-ils souvent ?
        il vit à la ferme ? => Vit-il à la ferme ?
        il n'a pas de queue ? => Le contraire de « A-t-il une queue ? »
        est-ce une sorte d'aigle => Est-ce une sorte d'aigle ?
        son nom commence par un C ? => Son nom commence-t-il par C ?
        plus gros qu'un cheval ? => Est-il plus grand qu'un cheval ?
        est-ce que c'est l'éléphant ? => guess: un éléphant
        il est de quelle couleur ? => open: *",
    );
}

#[test]
fn german_is_read() {
    Tree::zoo(Language::of_folder("de")).assert_reads(
        "fliegt es => Kann es fliegen?
        hat das Tier 4 Beine? => Hat es vier Beine?
        ist es nachtaktiv => Ist es vor allem nachts unterwegs?
        kann man es essen? => Wird es oft gegessen?
        hat es keinen Schwanz => Das Gegenteil von „Hat es einen Schwanz?“
        ist es eine Art Eule? => Ist es eine Art Eule?
        fängt es mit B an? => Beginnt sein Name mit B?
        ist es groesser als ein Pferd => Ist es größer als ein Pferd?
        ist es eine Fliege? => guess: eine Fliege
        welche Farbe hat es? => open: *",
    );
}
