document.querySelector('.stage > *').focus();
