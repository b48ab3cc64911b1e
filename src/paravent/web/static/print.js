// The pages made for printing.

document.getElementById("print").addEventListener("click", () => print());
