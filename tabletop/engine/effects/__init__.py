"""The effect language: cards as data, from which both their behaviour and their text come.

A game adds its own words to the families of `abilities.py`, and keeps what each word does among its rules.
"""
