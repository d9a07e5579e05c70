"""Common Polish given names, which show where a list puts the surname.

Those that are common surnames too, such as Marek or Roman, are left out.
"""

from workshop.core.names import likeness

_NAMES = """
    Ada Adrianna Agata Agnieszka Aldona Aleksandra Alicja Alina Amelia Aneta Angelika Aniela Anita
    Anna Antonina Barbara Beata Bernadeta Bogumiła Bogusława Bożena Cecylia Celina Czesława Dagmara
    Danuta Daria Diana Dominika Dorota Edyta Eliza Elżbieta Emilia Ewa Ewelina Gabriela Genowefa
    Grażyna Halina Hanna Helena Henryka Honorata Iga Ilona Irena Iwona Izabela Jadwiga Janina Joanna
    Jolanta Julia Julita Justyna Kamila Karina Karolina Katarzyna Kazimiera Kinga Klara Klaudia
    Kornelia Krystyna Laura Lena Lidia Liliana Lucyna Magda Magdalena Maja Malwina Małgorzata Maria
    Marianna Mariola Marlena Marta Martyna Marzena Michalina Milena Mirosława Monika Natalia Nikola
    Nina Olga Oliwia Patrycja Paulina Regina Renata Roksana Sabina Sandra Sara Stanisława Stefania
    Sylwia Teresa Urszula Wanda Weronika Wiesława Wiktoria Wioletta Zofia Zuzanna Żaneta

    Adrian Aleksander Andrzej Antoni Arkadiusz Artur Bartłomiej Bartosz Błażej Bogusław Cezary
    Czesław Damian Dariusz Dawid Dominik Edward Eryk Eugeniusz Franciszek Grzegorz Henryk Hubert
    Igor Ireneusz Jacek Jakub Jan Janusz Jarosław Jerzy Józef Kacper Kamil Karol Kazimierz Konrad
    Krystian Krzysztof Leszek Łukasz Maciej Marcin Marian Mariusz Mateusz Michał Mieczysław Mikołaj
    Mirosław Norbert Patryk Paweł Piotr Przemysław Radosław Rafał Ryszard Sebastian Sławomir
    Stanisław Stefan Szymon Tadeusz Tomasz Waldemar Wiesław Wiktor Witold Władysław Włodzimierz
    Wojciech Zbigniew Zdzisław Zenon Zygmunt
"""
_KEYS = frozenset(map(likeness, _NAMES.split()))


def is_given_name(word: str) -> bool:
    return likeness(word) in _KEYS
